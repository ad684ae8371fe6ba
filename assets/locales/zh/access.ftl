language = 语言
language-system = 跟随系统
language-help = 中文和日文由语言模型翻译，可能有误。
language-not-fetched = 无法获取该语言的字体或文本（{ $cause }），因此显示英文。
language-no-font-for-names = 无法获取部分名称所需的字体（{ $cause }）。刷新页面可重试。

reader-entrance = { $game }：{ $button }
reader-advice = { $play }。{ $advice }
reader-column = 第{ $column }列，从下往上：{ $cells }
reader-empty = 空
reader-layer = 第{ $layer }层有积木的位置：{ $slots }
reader-turn = { $player }：抽出{ $pull }，放到顶层 { $slot } 号位。
reader-slot = 顶层 { $slot } 号位
reader-take = 抽出{ $pull }
reader-set-down = 放到 { $slot } 号位
reader-purse = 金币 { $gold }，等级 { $level }，生命 { $health }

page-storage-full = 浏览器的存储空间已满。页面开着时 Glassbox 会不断重试。为保险起见，请在对局库里删除旧对局。
page-storage-blocked = 浏览器禁止了存储。页面开着时 Glassbox 会不断重试。为保险起见，请在对局库里全部导出。
page-saving-again = 已恢复保存，没有丢失任何内容。
page-cannot-read = 无法读取 { $name }：{ $cause }
page-too-large = 无法读取 { $name }：文件超过 64 MiB
page-clipboard-refused = 浏览器不允许这个按钮读取剪贴板。请改按 Ctrl+V。
