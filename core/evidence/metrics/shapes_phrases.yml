none: {en: "no clear shape", zh: "无明显形态"}
spike: {en: "a spike", zh: "尖峰"}
dip: {en: "a dip", zh: "短暂下跌"}
steady_rise: {en: "a steady rise", zh: "持续上升"}
steady_fall: {en: "a steady fall", zh: "持续下降"}
level_shift_up: {en: "a step up", zh: "阶跃上升"}
level_shift_down: {en: "a step down", zh: "阶跃下降"}
