# What tells a personal number from an id. `<name>` in a pattern stands for one of the parts.

parts:
  card: '(?<![a-z])(?:cards?|visa|mastercard|amex|unionpay|pan|cc)(?![a-z])|card(?=n[ou])|卡号|(?:银行|信用|借记|储蓄)卡'
  trace: '(?<!stack )trace(?!back|d)|(?<![a-z])(?:tid|spans?|spanid)(?![a-z])|wrong id|datadog|链路|调用链|追踪|跟踪'
  joint: '(?: is| was|是|为)?[\\"''`:：=#. ]{0,6}'
  # Earlier numbers of the same list.
  others: '(?:\d{10,20}(?:[\s,，、`"''•*-]|and|or|with|vs|[和跟与]){1,10}){0,20}'

# The prefixes and lengths that the large networks issue.
issued:
  Visa: '4\d{15}'
  Mastercard: '(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}'
  American Express: '3[47]\d{13}'
  Discover: '(?:6011|64[4-9]\d|65\d\d)\d{12}'
  JCB: '35(?:2[89]|[3-8]\d)\d{12}'
  # Most 64-bit trace ids have 19 digits too, so of that length only the usual debit cards are here.
  UnionPay: '62\d{14}|62[1-3]\d{16}'

patterns:
  speaks_of_cards: '<card>'
  # These end where the number begins.
  called_a_card: '<card>[ _.-]?(?:number|num|no)?<joint>$'
  called_an_id: '(?:trace|span|parent|request|order|bytes|offset|链路|订单号?)[ _.-]?(?:id)?<joint>$'
  # A word for a trace earlier in the sentence, with no card and no other id between.
  led_by_a_trace: '<trace>(?:(?!<card>|[0-9a-f]{8}|[.!?;]\s)[^。；！？]){0,40}<others>$|(?:open|explain|compare|打开|分析|对比)[ `]{0,2}<others>$'
  # This begins where the number ends.
  followed_by_a_trace: '^[`*\s]{0,3}(?:(?:is|was) )?(?:(?:the|our|a|so) )?(?:[a-z]{2,12} (?=trace))?(?:trace(?![ _.-]?(?:id)?[ :=`]{1,4}\w*\d)|slow|in (?:datadog|apm))|^[`*\s]{0,3}(?:这条|[很太]慢|为什么(?:这么)?慢)'
  # Its first group is the label, and the rest is the number.
  labelled_phone: '((?:phone|mobile|\btel|\bcell|\bcall (?:me|him|her|them)|电话|手机号?)(?:[ _]?number)?(?: is| at| on|是)?["'':：= ]{0,4})\d(?:[ -]?\d){7,12}(?![\w:-])'
