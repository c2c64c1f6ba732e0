# How secrets are written. Every repeat is bounded or possessive, so that matching stays linear.

# Formats that detect-secrets lacks, matched from the start of a word.
vendor_keys:
  - 'sk-(?:proj-|ant-|svcacct-)[\w-]{16}'
  - 'sk-[A-Za-z0-9]{20}'
  - '(?:[sr]k_(?:test|live)|whsec)_[A-Za-z0-9]{12}'
  - '(?:xapp|xox[a-z])-[\w-]{12}'
  - '(?:github_pat|gh[pousr]|glsa|glc|dckr_pat)_\w{16}'
  - '(?:hf|npm)_[A-Za-z0-9]{30}'
  - 'AIza[\w-]{30}'
  - 'ya29\.[\w-]{16}'
  - 'hv[sb]\.[\w-]{16}'
  - '(?:LTAI|AKID)[A-Za-z0-9]{16}'

# `<name>` in a pattern below stands for one of these.
parts:
  password: 'pass(?:word|wd|phrase)|(?<![a-z])(?:pwd|pw)|(?<=_)pass|requirepass|密码|口令'
  key: 'secret|token|credentials?|(?:api|app|access|secret|private|account|signing|license|encryption|master)[ _-]?key|(?<![a-z])sk|密钥|秘钥|令牌|私钥'
  bare: '[^\s"''`,;&<>(){}\\\x80-\U0010ffff]++'
  # Runs on through punctuation, up to the next parameter.
  setting: '(?:[^\s"''`,;&<>{}\\\x80-\U0010ffff]|[,;&](?![\w.-]{1,40}=|\s|$))++'

# Whatever is assigned is masked, unless it is one of `not_secrets`.
assigned:
  - '(?:<password>|<key>)\\?["'']?[ \t]{0,8}(?:=>|:=|[:=：])[ \t]{0,8}\\?(?P<quote>["''`])(?P<value>[^\n]{1,4096}?)\\?(?P=quote)'
  - '(?:<password>|<key>)=(?P<value><setting>)'
  - '(?:<password>)["'']?[ \t]{0,8}[:=：][ \t]{0,8}(?P<value><setting>)'
  - '(?:<password>) is:? ["''`]?(?P<value>[a-z]{5,64}+)(?<!ed)(?<!ing)(?<!ly)(?=[,."''`]|\n|$)'
  - 'authorization\\?["'']?[ \t]{0,8}[:=][ \t]{0,8}\\?["'']?(?:bearer|basic|token|apikey|digest)[ \t]{1,8}(?P<value><bare>)'
  - '(?<![a-z])cookie:[ \t]{0,8}(?P<value>[\w.-]{1,64}=[^\s"''`]++(?:(?<=;) [\w.-]{1,64}=[^\s"''`]++)*+)'
  - '[?&](?:sig|signature|x-amz-signature|key)=(?P<value><bare>)'
  - 'hooks\.slack\.com/(?:services|workflows|triggers)/(?P<value>[\w/]++)'
  - '--(?:password|token|api-key)[ \t]{1,8}(?!-)(?P<value><bare>)'
  - '\bmysql\w{0,5} [^\n]{0,600}?(?<= )(?-i:-p)["'']?(?P<value><bare>)'
  - '\b(?:sshpass|(?:docker|podman|helm registry|az) login)(?: [^\n]{0,600}?)? -p ?["'']?(?P<value><bare>)'
  - '<\w{0,30}?(?:<password>|<key>)>(?P<value>[^<\n]{1,512}+)</'
  - '\bredis-cli [^\n]{0,600}?(?<= )-a ["'']?(?P<value><bare>)'
  - '\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["'']?[\w.@-]{1,64}:(?P<value><bare>)'

# Masked only when the value is unlike a word.
in_prose:
  - '(?:<password>|<key>|authorization)["'']?[ \t]{0,8}[:=：][ \t]{0,8}(?P<value><bare>)'
  - '(?:<password>|<key>)(?: for [\w -]{1,40}?)? (?:is now|is|was|(?:changed|reset|set|rotated) to):? ["''`]?(?P<value><bare>)'
  - '(?:<password>|<key>)[ \t]?(?:是|为|就是|改成了?|改为|换成了?|重置为|用)[:：]?[ \t]{0,8}["''`]?(?P<value><bare>)'
  - '(?:密码|口令|密钥|秘钥)[ \t]?["''`]?(?P<value><bare>)'
  - '(?:<password>) ["''`]?(?P<value>(?=[a-z]{0,64}[\d!@#$%^*])<bare>)'
  - '\b(?:creds|credentials|login)(?: (?:is|are)|:) [\w.@-]{1,64}+(?::| / )(?P<value><bare>)'
  - '\buse (?P<value>[!-~]{6,256}+) (?:as|for) (?:the |your )?(?:\w{1,20} )?(?:<password>|<key>)\b'
  - '\b(?:set|reset|changed?|rotated?) (?:the |my |its )?(?:\w{1,20} )?(?:<password>|<key>) to ["''`]?(?P<value><bare>)'
  - '\bbearer[ \t]{1,8}(?P<value><bare>)'

not_secrets: ["null", "none", "nil", "true", "false", "yes", "no", empty, missing, expired, invalid, required, incorrect, wrong, redacted, undefined,
  the, a, not, see, ask, in, same, correct, right, different, valid, stale, blank, unknown, there, secret, authentication]
