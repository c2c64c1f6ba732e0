no_folder:
  en: "The telemetry folder {folder:code} does not exist. Check the path."
  zh: "遥测目录 {folder:code} 不存在，请检查路径。"
not_a_folder:
  en: "{folder:code} is a file. Give the folder that holds the telemetry tables."
  zh: "{folder:code} 是一个文件，请提供存放遥测数据表的目录。"
closed_folder:
  en: "The telemetry folder {folder:code} cannot be read ({cause}). Check its permissions."
  zh: "无法读取遥测目录 {folder:code}（{cause}），请检查权限。"

absent:
  en: "the folder has no {table} table"
  zh: "目录中没有 {table} 表"
empty:
  en: "{file} has no rows"
  zh: "{file} 中没有数据"
other_times:
  en: "{file} only covers {first:datetime} to {last:datetime}"
  zh: "{file} 只包含 {first:datetime} 至 {last:datetime} 的数据"
hole:
  en: "{file} covers {first:datetime} to {last:datetime}, but has no rows in this period"
  zh: "{file} 覆盖 {first:datetime} 至 {last:datetime}，但这段时间没有数据"

other_format:
  en: "{file} is in a format that is not read; save it as .parquet, .csv or .jsonl"
  zh: "不支持 {file} 的格式，请另存为 .parquet、.csv 或 .jsonl"
several_files:
  en: "{files} hold the same table; keep only one"
  zh: "{files} 是同一张表，请只保留一个"
unreadable:
  en: "{file} cannot be read: {cause}"
  zh: "无法读取 {file}：{cause}"
missing_columns:
  en: "{file} has no column {missing}; it needs {needed}"
  zh: "{file} 缺少 {missing} 列；需要的列：{needed}"
no_header:
  en: "{file} has no header in its first {lines} lines; it must be UTF-8 text with the columns {needed}"
  zh: "{file} 的前 {lines} 行中没有表头；文件须为 UTF-8 文本，并包含 {needed} 列"
repeated_column:
  en: "{file} has more than one {column} column; keep only one"
  zh: "{file} 中有多个 {column} 列，请只保留一个"

at_line:
  en: "{file}, line {number}: {problem}"
  zh: "{file} 第 {number} 行：{problem}"
at_row:
  en: "{file}, row {number}: {problem}"
  zh: "{file} 第 {number} 条记录：{problem}"
and_more:
  en: "{first} ({count:,} rows have faults)"
  zh: "{first}（共 {count:,} 行有问题）"
extra_fields:
  en: "{found} fields under a header of {expected}; put quotes around values that contain the separator"
  zh: "有 {found} 个字段，而表头只有 {expected} 个；含分隔符的值请加引号"
bad_quotes:
  en: "a quote is unclosed or misplaced; quote the whole value and double the quotes inside it"
  zh: "引号未闭合或位置不对；请给整个值加引号，值内的引号写两次"
bad_json:
  en: "not a JSON object; write one object on each line"
  zh: "不是 JSON 对象；每行应为一个对象"
nested:
  en: "{column} holds an object or a list; it must be a single value"
  zh: "{column} 是对象或列表，应为单个值"
blank:
  en: "{column} is empty"
  zh: "{column} 为空"
bad_time:
  en: "{column} {value:code} is unreadable or ambiguous; write it like 2025-03-04T14:05:00Z"
  zh: "{column} 的值 {value:code} 无法识别或有歧义，请写成 2025-03-04T14:05:00Z 的形式"
bad_number:
  en: "{column} {value:code} is unreadable or ambiguous; write it like 1234.5"
  zh: "{column} 的值 {value:code} 无法识别或有歧义，请写成 1234.5 的形式"
bad_flag:
  en: "{column} {value:code} is neither true nor false"
  zh: "{column} 的值 {value:code} 既不是 true 也不是 false"
bad_id:
  en: "{column} {value:code} was rounded as a number; export ids as text"
  zh: "{column} 的值 {value:code} 被当作数字舍入了，请将 ID 按文本导出"
bad_name:
  en: "{column} {value:code} is not UTF-8; save the file as UTF-8"
  zh: "{column} 的值 {value:code} 不是 UTF-8 编码，请将文件另存为 UTF-8"
