rival-pip = 啾啾
    .greeting = 轮到我了吗？是吗是吗？
    .attack = 我做到啦！
    .attack-again = 啾啾！看招！
    .hit = 叽！
    .hit-again = 我的蛋壳！
    .win = 我赢了？我赢啦！
    .loss = 再来！再来！

rival-dot = 点点
    .greeting = 手册我都读完一半啦！
    .attack = 居然成功了！
    .attack-again = 是这样做的吧？
    .hit = 笔记上没写这个呀！
    .hit-again = 吱！
    .win = 我得满分啦！
    .loss = 我去把手册读完。

rival-clover = 三叶
    .greeting = 今天天气真好！
    .attack = 园子里刚摘的！
    .attack-again = 弄乱了，不好意思！
    .hit = 哎呀，我的胡萝卜！
    .hit-again = 小心小苗！
    .win = 大丰收！
    .loss = 你成长得真快！

rival-fizz = 咕噜
    .greeting = 来搅和搅和吧！
    .attack = 噗！嘶！砰！
    .attack-again = 泡泡冒出来啦！
    .hit = 咕嘟！太多啦！
    .hit-again = 我的鳃！
    .win = 开心得直冒泡！
    .loss = 我没气儿了。

rival-bramble = 阿刺
    .greeting = 哼，快开始吧。
    .attack = 当心我的刺。
    .attack-again = 扎手吧？
    .hit = 喂！
    .hit-again = 我要缩成球了。
    .win = 早跟你说了。
    .loss = 还行吧。就还行。

rival-saffron = 小绯
    .greeting = 可别跟丢了哦！
    .attack = 没想到吧？
    .attack-again = 送你一份小礼物！
    .hit = 什么？这么快！
    .hit-again = 别碰我的尾巴！
    .win = 还是狐狸聪明！
    .loss = 下次，你等着瞧。

rival-bolt = 铁栓
    .greeting = 发现对手。你好！
    .attack = 计划执行中。嘀！
    .attack-again = 正在投递包裹。
    .hit = 错误！错误！
    .hit-again = 计算结果不符。
    .win = 胜利已存盘。
    .loss = 正在重启…

rival-juniper = 松松
    .greeting = 就为这个吵醒我？
    .attack = 哎呀，那是你的？
    .attack-again = 只是轻轻推一下。
    .hit = 嘶！
    .hit-again = 我的毛！
    .win = 好了，我的软垫呢？
    .loss = 我是故意的。

rival-rowan = 青岚
    .greeting = 幸会。请放手一搏。
    .attack = 请站稳了！
    .attack-again = 这是森林的回应。
    .hit = 好一招。
    .hit-again = 连枝头都震动了！
    .win = 耐心又赢了一回。
    .loss = 我低头致敬。

rival-moss = 苔翁
    .greeting = 不急。开始吧？
    .attack = 不出老夫所料。
    .attack-again = 厚积，而后薄发。
    .hit = 哎哟哟。
    .hit-again = 不合章法！
    .win = 下课。
    .loss = 老夫受教了。

rival-marlow = 大岳
    .greeting = 你的上一场我还记得。
    .attack = 借过借过！
    .attack-again = 尝尝这分量。
    .hit = 这一下我记住了。
    .hit-again = 哎哟！我的鼻子！
    .win = 值得铭记！
    .loss = 这场真想忘掉。

rival-velvet = 夜绒
    .greeting = 夜，才刚刚开始。
    .attack = 黑暗，降临吧！
    .attack-again = 接下来是返场演出。
    .hit = 放肆！
    .hit-again = 太亮了！太亮了！
    .win = 落幕。鼓掌。
    .loss = 精彩。真心的。

rival-inka = 墨卡
    .greeting = 八条触手，八个计划。
    .attack = 涨潮了。
    .attack-again = 这才是三号计划。
    .hit = 墨汁！到处都是！
    .hit-again = 你激起了一点涟漪。
    .win = 尽在预料之中。
    .loss = 你真是深不可测！

rival-and-level = { $name }（{ $level }）
rival-like = { $name }（类似{ $rival }）
