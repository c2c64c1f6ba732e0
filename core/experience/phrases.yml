cause.unknown: {en: "cause not known", zh: "原因未知"}
cause.untyped: {en: "a fault in {service}", zh: "{service} 故障"}
cause.cpu: {en: "{service} was short of CPU", zh: "{service} CPU 不足"}
cause.memory: {en: "{service} ran short of memory", zh: "{service} 内存不足"}
cause.network: {en: "a network fault at {service}", zh: "{service} 网络故障"}
cause.code: {en: "a fault in the code of {service}", zh: "{service} 代码缺陷"}
cause.disk: {en: "a disk fault at {service}", zh: "{service} 磁盘故障"}
cause.crash: {en: "{service} crashed", zh: "{service} 崩溃"}
cause.traffic: {en: "a surge of traffic to {service}", zh: "{service} 流量激增"}
cause.database: {en: "a database fault at {service}", zh: "{service} 数据库故障"}
cause.certificate: {en: "a bad certificate at {service}", zh: "{service} 证书问题"}
cause.config: {en: "bad configuration of {service}", zh: "{service} 配置错误"}
cause.gpu: {en: "a GPU fault at {service}", zh: "{service} GPU 故障"}
fix.unknown: {en: "not recorded", zh: "未记录"}
