# Software that is named like a person.
software: >-
  airflow ansible apollo argo artemis athena aurora bazel caddy calico cassandra celery ceph cilium consul datadog
  debezium django docker druid dubbo envoy eureka flink fluentd galera grafana gunicorn hadoop harbor helm hikari istio
  jackson jaeger java jedis jenkins jetty jira kafka karpenter keda keycloak kibana kong kotlin kubernetes linkerd loki luigi maven
  mimir mongo nacos netty nginx nomad okta oracle patroni postgres prometheus pulsar python redis ruby sentinel sentry
  sidekiq slack solr spark splunk tempo terraform thanos tomcat traefik trino varnish vault velero vitess zipkin zookeeper

# Technical words that a tagger takes for Chinese names.
chinese_terms: '[池单库表器锁键码栈包盘率量值]$|回滚|熔断|幂等|宕|灰度|高可用|哈希|缓存|阿里|鉴权|路由|卡[住死顿]|索引|容灾|雪崩'

# Chinese names that the tagger misses, told by their surname and the words around it.
# `<name>` in a pattern stands for one of the parts.
parts:
  surname: '(?!周[一二三四五六日末期]|高[峰可并延负]|方[案法式向便]|任[务何]|程[序度]|金[额丝]|余[额量]|白[名天屏]|马上|许[多可]|范围|严[重格]|于是|何[时处]|付[款费]|江苏|万一|段时|包[含括]|曾经|黄[色金]|陆续|谢谢|戴上|毛[刺病]|钱包|孔|石头|夏令|顾客|韩国|罗列|雷同|向[上下前后外]|常[规见用量驻])(?:欧阳|司马|诸葛|上官|[田王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫向常汤])'
  given: '(?:(?![的了是在说和跟把被让给去来看查已正刚也都就还不没有要会能这那我你他她吗呢吧下一确处帮反负])[\u4e00-\u9fff])'
  before: '找|问问?|问一?下|让|叫|请|联系|通知|告诉|感谢|谢谢|麻烦|[交转接发]给|由|跟|和|等|客户|用户|同事|值班的?是?|负责人是?|我是'
  after: '说|反馈|负责|已经|正在|刚才?|在[看查处跟]|确认|处理|发现|提到|提交|改[了的]|帮|来|去|那边|值班|接手|你|今[天晚]|昨[天晚]|[做发写加删配]的|重启|回滚|发布'
chinese:
  - '(?<![大最减缩变很太较])(?P<name>[小老阿]<surname>)(?!<given>{2})'
  - '(?P<name><surname><given>{0,2}?)(?:工(?![作具单程])|总(?![是共数量结])|哥|姐|老师|经理|先生|女士|同学)'
  - '<before> ?(?P<name><surname><given>{1,2})(?!<given>)'
  - '(?<![\u4e00-\u9fff])(?P<name>阿<given>)<after>'
  - '(?:(?<![\u4e00-\u9fff])|(?<=[是晚天午才前上]))(?P<name><surname><given>{1,2}?)<after>'
