# How exports spell things. Words are compared in lower case.
nothing: ["", "null", "none", "nil", "nan", "inf", "+inf", "-inf", "infinity", "-infinity", "na", "n/a", "#n/a", "<na>", "-", "\\n"]
failed: ["true", "t", "yes", "y", "1", "1.0", "error", "err", "fail", "failed", "status_code_error", "是"]
succeeded: ["false", "f", "no", "n", "0", "0.0", "ok", "success", "unset", "status_code_ok", "status_code_unset", "否"]

# With each run of spaces, commas, dashes and slashes written as one space.
dates: ["%Y %m %d", "%Y.%m.%d", "%Y年%m月%d日", "%Y%m%d", "%d.%m.%Y", "%d.%m.%y",
        "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"]
# A file takes one of these two orders only if its dates rule out the other.
day_first: ["%d %m %Y", "%d %m %y"]
month_first: ["%m %d %Y", "%m %d %y"]
