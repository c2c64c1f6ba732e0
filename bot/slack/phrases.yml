link:
  en: view message
  zh: 查看原消息
