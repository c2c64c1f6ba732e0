mute: [mute, please mute, mute please, mute this thread, 静音, 请静音]
unmute: [unmute, please unmute, unmute please, unmute this thread, 取消静音, 解除静音]
help: [help, hi, hello, what can you do, 帮助, 你好, 你能做什么]
thanks: [thanks, thank you, thx, ty, cheers, ok, okay, got it, 谢谢, 多谢, 收到, 好的]
