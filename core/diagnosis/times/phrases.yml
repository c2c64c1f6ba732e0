unreadable:
  en: "I can't read {text:code} as a time. Try \"since 14:05\", \"14:00 to 14:30\" or \"the last 2 hours\"."
  zh: "我没看懂 {text:code} 是什么时间。可以这样写：“14:05 以来”“14:00 到 14:30”或“最近 2 小时”。"
ambiguous_date:
  en: "{text:code} could be {one:code} or {other:code}. Type the one you mean."
  zh: "{text:code} 可能是 {one:code}，也可能是 {other:code}，请写明是哪一天。"
unknown_zone:
  en: "I can't tell which time zone {text:code} is. Give an offset, as in \"14:05 UTC+8\"."
  zh: "无法确定 {text:code} 是哪个时区。请写明时差，例如“14:05 UTC+8”。"
future:
  en: "{start:datetime} is still to come. Give a time before {now:datetime}, such as \"the last 2 hours\"."
  zh: "{start:datetime} 还没到。请给出 {now:datetime} 之前的时间，例如“最近 2 小时”。"
backwards:
  en: "{text:code} does not end after it starts. Put the earlier time first, as in \"14:00 to 14:30\"."
  zh: "{text:code} 的结束时间不晚于开始时间。请把较早的时间写在前面，例如“14:00 到 14:30”。"
too_long:
  en: "I can look at {days} days at most. Narrow it down, as in \"the last 2 days\" or \"yesterday 14:00 to 15:00\"."
  zh: "一次最多只能查 {days} 天。请缩小范围，例如“最近 2 天”或“昨天 14:00 到 15:00”。"
long_question:
  en: "That question is over {limit:,} characters. Ask in a sentence, such as \"what broke since 14:05?\"."
  zh: "问题超过了 {limit:,} 个字符。请用一句话提问，例如“14:05 以来出了什么问题？”。"
