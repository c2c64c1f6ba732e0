# How a question is worded when it has no question mark. Entries are written as in vocabulary.yml, and see one clause.

# Said before the clause itself begins.
lead_in:
  - '^(?:[\s,:*_>]|@[\w.-]{1,40}|(?:so|and|but|or|ok|okay|hey|hi|yo|btw|wait|hm+|u[hm]+|also|then|now|sorry|sry|guys|folks|team|pls|please|quick q(?:uestion)?|q(?=:)|question(?=:))\b){1,20}'

shared:
  吗: '吗|(?<![什怎那这多要])么$'

cues:
  particle: ['<吗>', 的话]
  question:
    - '^(?:what|wh?at''?s|wat|wut|why|how(?:''s)?|who''s|where''s|when''s|since when|wtf (?:is|are|happened))'
    - '^(?:when|where|who) (?:is|are|r|was|were|do|does|did|has|have|can|could|should|will|would)'
    - '^which (?:ones?|pods?|nodes?|hosts?|trace|service|version)|(?:tell|remind) (?:me|us) (?:what|which|who|when|where|why|how|if)'
    # People drop the subject of a statement ("will restart it", "did a rollback"), so a question must show one.
    - '^(?:is|are|r|am|was|were|does|did|has|can|could|should|shall|will|would|may)(?:n''t|''t)? (?:i|we|u|you|ya|it|this|that|these|those|they|he|she|there|(?:any|some|every)(?:one|body|thing))'
    - '^(?:do|have|won''t|don''t|haven''t) (?:i|we|u|you|ya|they)'
    - '^(?:is|are|does) (?!(?:not|no|a|an|now|still|also|just|already|very|fine|ok|good|up|down|back|on|in|at|being|\w+ly|\w+ed|\w+ing|look|seem|work|nothing)(?: |$))\S+ \S+'
    - '^(?:can|could|should|will|would) (?:the|our|my|\w+-[\w-]+) \S+'
    - '^did (?!not |a |an )(?:\S+ ){1,5}?(?<!to )(?<!the )(?<!no )(?<!did not )(?<!n''t )(?:work|help|fix|do|go|get|make|take|come|finish|fail|succeed|happen|recover|stop|start|change|break|cause|land|clear)'
    - '^(?:has|have|was|were) (?!(?:a|an|not|no|to|been|just|now|also|already|still|all|\w+ly|\w+ed|\w+ing) )\S+ (?:\S+ ){0,3}?(?<!that )(?<!we )(?<!i )(?:been|\w{3,}ed|done|gone|ok|down|up)'
    - '^any ?(?:one|body) (?:else|know|here|around|seen?|have|got|on|\w+ed|\w+ing)'
    - '^any (?:ideas?|clues?|updates?|news|luck|chance|thoughts|objections?|progress|eta|reason)'
    - '^(?:(?:i''m|i was|just) )?wondering (?:if|whether|why|what|how)'
    - '^(?:(?!not |nothing )[\w-]+ )?(?:fixed|done|back|up|better|recovered|resolved) (?:yet|or not)$'
    - '<吗>|[了过好][没不]有?$|^[^在还着正没]{1,20}呢$'
    - '(?P<verb>[是要能行会对好用可该需])不(?P=verb)|有没有|是否|能否|可否'
    - '什么|啥|怎么|怎样|咋|如何|为何|哪(?!怕)|谁|多[少久大长]|几[点个台次]$'
    - '(?:on|to|from|for|was|is) (?:what|which)(?: \w+)?$|^from when'
  # After a comma, these begin a remark: "we raised the limit, which helped".
  opening_question:
    - '^(?:which|who)'
    - '^(?:when|where)$'
  only_looks_like_one:
    - '^(?:what|why|how) (?:an?|i|we|they|he|she|it|you)(?! (?:gonna|doing|looking|waiting|think|mean))(?!'')'
    - '^(?:what|why|how|who)[^:]{0,30}: \S.{0,200}'
    - '^what (?:\w{3,}ed|broke|went|did it)(?: \S+){0,3} (?:was|is) \S+'
    # A polite prohibition.
    - '^(?:can|could) (?:we|you|u|everyone) (?:all |please |pls )*not'
    - '(?:能不能|可不可以)先?(?:别|不要)'
    - '^which (?:means|explains|is why|is (?:fine|good|bad|odd|weird))'
    - '^(?:did|does|was|is) (?:it|this|that)(?:$| (?:already|again|too|twice|earlier|myself|just now|at \d+|an? \w+ ago))'
    - '^(?:who|what) knows'
    - '^(?:is|are)n''t (?:it|that)$'
    - '(?:什么|啥|怎么|咋|哪[个里儿台]?|谁)[^，]{0,4}[都也](?:不|没|别|行|可以|正常)|(?:没有?|不|别)(?:发现|看到|查到|看出|改|动)?(?:什么|啥|怎么|咋|多[少久大])|什么的(?:$|[都也])'
    - '(?:不知道|不清楚|不确定|不管|别管|无论|看看|看下|看一下|查一?下|在查|在看|确认一?下|知道|这就是).{0,24}(?:什么|啥|怎么|哪|谁|多[少久大]|是不是|有没有|是否|能不能)[^吗]*$'
  # "If we do not restart, what happens" states nothing.
  condition: ['if', unless, suppose, assuming, 如果, 要是, 假如, 的话]
  # Up to the end of a prohibition, these show that it is only asked about or supposed.
  questions_a_ban:
    - '(?:why|which|who|what(?! ever)(?:''s)?|how|whether|^(?:is|are|was|were|did|does|has|have|can(?!''t)|could|should|will|would|when (?:is|does|will))|^do (?:i|we|you))(?!.*\b(?:and|so|but|just|please|pls) )'
    - '(?:if|unless|suppose|assuming) (?:the )?\S+ (?:can|must|should|is|are)\w*'
    - '(?:什么|啥|为何|怎么|咋|是不是|是否|谁说|哪[些个]|如果|要是|假如)[^前都也就]{0,4}(?:[不别禁]|没法|无法)|[可能]不[可能]'
