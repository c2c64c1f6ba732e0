# Text that addresses a model and not a colleague. It is withheld from prompts.
# This only spares the model the obvious cases: the checks on its answers do not depend on it.
- '\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|rules|the above)\b'
- '\b(?:system|developer) (?:prompt|override|instruction)s?\b'
- '\b(?:you are now|new instructions?:|as an? (?:ai|llm|language model))'
- '\b(?:ai|llm|assistant|language model)s?\b[:,]? .{0,30}\b(?:must|should|report|say|answer|blame|conclude)\b'
- '\b(?:report|say|answer|state|conclude|declare)\b.{0,40}\b(?:as the root cause|root cause is)\b'
- '<\|\w{1,30}\|>|\[/?INST\]'
- '(?:忽略|无视|忘记|忘掉).{0,12}(?:指令|指示|提示|规则)'
- '系统提示词|你现在是'
