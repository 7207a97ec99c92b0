### Perch in Simplified Chinese. Model-written; corrections are welcome.

## The language. Each of these stays on one line.

language-name = 简体中文
language-english-name = Simplified Chinese
language-sample = 简体宠物们
language-font-package = fonts-noto-cjk

## Counts and lengths of time

count-coins = { $count } 金币
duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分钟
duration-hours = { $hours } 小时
duration-hours-minutes = { $hours } 小时 { $minutes } 分钟
list-separator = 、

## The menu of a pet, and the tray

menu-summon = 召唤
menu-feed = 喂食
menu-hide = 隐藏
menu-sit = 坐下
menu-lie-down = 趴下
menu-sleep = 睡觉
menu-floor-up = 升高地板
menu-floor-down = 降低地板
menu-job-left = { $job }：还剩 { $left }
menu-play = 玩耍
menu-this-pet = 这只宠物
menu-snooze = 10 分钟后再提醒
menu-dismiss-reminder = 关闭提醒
menu-remind = 提醒我
menu-add-pet = 添加宠物
menu-cat = 猫咪
menu-go-to-room = 前往房间
menu-show-pets = 显示宠物
menu-hide-pets = 隐藏宠物
menu-with-hotkey = { $label }（{ $hotkey }）
menu-do-not-disturb = 勿扰模式
menu-mute = 静音
menu-summon-pets = 召唤宠物
menu-click-through = 鼠标穿透
menu-open-panel = 打开面板
menu-quit = 退出
menu-stop-working = 停止打工
menu-work = 打工
menu-focus = 专注模式
menu-focus-left = 专注模式（还剩 { $left }）
menu-focus-timed = 专注 { $count } 分钟后休息
menu-focus-endless = 直到手动停止
menu-percent = { $percent }%
menu-rename = 改名…
menu-make-home = 在这里安家
menu-roam = 自由活动
menu-stay = 待在这里
menu-size = 大小
menu-inspect = 检查
menu-dismiss = 送走
menu-remind-in = { $count } 分钟后
menu-remind-stretch = 每小时活动一下
menu-remind-drink = 每 2 小时喝水
menu-add-meal = 添一份饭
menu-call-to-bed = 叫宠物来睡觉
menu-move-back = 放回原位
menu-put-away = 收起
menu-hold-out-food = 递出食物
menu-models = 模型
menu-first-model = 恢复原样
menu-throw-ball = 扔球
menu-put-out-box = 摆出纸箱
menu-put-away-toy = 收起{ $toy }
menu-unwrap-toy = 拆开{ $toy }
menu-throw-toy = 扔出{ $toy }
menu-put-out-toy = 摆出{ $toy }
menu-dangle-toy = 晃动{ $toy }
menu-throw = 扔出
menu-trick = { $trick ->
    [wave] 才艺：招手
    [spin] 才艺：转圈
    [roll] 才艺：打滚
    [flip] 才艺：空翻
   *[other] 才艺：{ $trick }
}

## Tasks

menu-tasks = 任务（{ $count }）
menu-task = { $state }：{ $name }
menu-tasks-choose = 点选任务即可清除
menu-tasks-more = 还有 { $count } 项
menu-tasks-clear-ended = 清除所有已结束的任务
task-waiting = 等你处理
task-failed = 失败
task-working = 进行中
task-done = 完成

## Hints and notices

hint-menu =
    你好！以后我就住这儿啦。
    右键点我，就能打开菜单。
hint-menu-named =
    你好，{ $name }！以后我就住这儿啦。
    右键点我，就能打开菜单。
hint-drag =
    你还可以把我拎起来哦。
    拖到别处，再松手试试。
hint-feed =
    时间久了，我会肚子饿。
    右键点我，选择“喂食”。
hint-more-pets =
    我喜欢有伴儿。右键点我，
    选择“添加宠物”。
notice-hidden =
    宠物已隐藏。
    点击这里，叫它们回来。
    之后也可以再次启动 Perch。
notice-hidden-hotkey =
    宠物已隐藏。
    点击这里，叫它们回来。
    之后也可以按 { $hotkey } 或再次启动 Perch。
notice-no-pet =
    现在没有宠物在场。
    点击这里，叫一只回来。
    之后也可以再次启动 Perch。
notice-unshowable = （无法显示这段文字。）
sheet-frames = { $count } 帧
sheet-frames-sampled = { $count } 帧，每 { $step } 帧显示 1 帧

## Care

needs-hungry-sad = 很饿，心情低落
needs-hungry-content = 很饿，心情还好
needs-hungry-happy = 很饿，但很开心
needs-peckish-sad = 有点饿，心情低落
needs-peckish-content = 有点饿，心情还好
needs-peckish-happy = 有点饿，但很开心
needs-fed-sad = 吃饱了，但心情低落
needs-fed-content = 吃饱了，心情还好
needs-fed-happy = 吃饱了，很开心
needs-no-pet = 它不是需要照顾的宠物，或已离开；请查看 `perch status`
offers-refresh-off = 某个养成包关闭了此列表的刷新功能
offers-refresh-limit = 今天的 { $count } 次机会已用完；请明天再刷新
offers-refreshed = 已刷新，今天还剩 { $count } 次。
offers-not-now = 目前不提供“{ $name }”；可用 `perch { $list } --refresh` 换一批
offers-unknown = 列表中没有“{ $typed }”；{ $remedy }
shop-care-off = 养成功能已关闭；可用 `perch set care true` 开启
shop-none = 此主程序没有商店和工作
shop-is-sold-out = “{ $item }”已售罄；可用 `perch shop --refresh` 补货
shop-too-dear = “{ $item }”要 { $count } 金币，你只有 { $purse } 金币；可用 `perch jobs` 查看怎么赚钱
shop-bought = 花 { $count } 金币买了“{ $item }”，还剩 { $purse } 金币。
shop-too-dear-to-use = 使用“{ $item }”要 { $count } 金币，你只有 { $purse } 金币；可用 `perch jobs` 查看怎么赚钱
shop-refused = { $name } 不肯要“{ $item }”，东西还在你这里
shop-used = { $name } 收下了“{ $item }”：饱食度 { $fullness }，心情 { $mood }，亲密度 { $affinity }。
shop-pet-full = { $name } 已经吃饱了；请稍后再试
plea-broke = 没金币买吃的啦！我可以去赚一点。
plea-broke-remedy = 右键点我，选择“打工”。
plea-full = 我吃饱啦，谢谢。
shop-no-food = 家里和商店都没有食物；可用 `perch shop --refresh` 换一批
shop-not-owned = 你没有“{ $typed }”；可用 `perch shop` 查看已有和可买的物品
shop-not-owned-but = 你没有“{ $typed }”；是不是想用“{ $id }”？
work-already = { $name } 已经在当“{ $job }”了，还剩 { $left }；请等一等，或运行 `perch work --cancel`
work-began = { $name } 去当“{ $job }”了，需要 { $length }。
work-farewell = 打工去啦：{ $job }。
work-no-job = { $name } 没在打工；可用 `perch jobs` 查看谁在打工
work-stopped = { $name } 不再当“{ $job }”了。
work-done = { $job }：收工！
work-paid = { $line }（+{ $count } 金币）
work-mood-risk = 心情 { $change }（{ $percent }% 概率）

## Reminders

stock-reminder-stretch = 该站起来活动一下啦。
stock-reminder-drink = 该喝杯水啦。
stock-reminder-time-up = { $count } 分钟到啦。
stock-reminder-break = 真棒！休息 { $count } 分钟吧。
stock-reminder-break-over = 休息结束啦。
late-today = { $text }（原定于 { $time }）
late-since = { $text }（原定于 { $month } { $day } 日 { $time }）
late-month = { $month ->
    [Jan] 1 月
    [Feb] 2 月
    [Mar] 3 月
    [Apr] 4 月
    [May] 5 月
    [Jun] 6 月
    [Jul] 7 月
    [Aug] 8 月
    [Sep] 9 月
    [Oct] 10 月
    [Nov] 11 月
   *[Dec] 12 月
}
due-held-back = 已暂缓
due-in = { $length }后
due-on = { $year }-{ $month }-{ $day } { $time }
bubble-reminder-footer = 点击关闭 · 右键稍后提醒

## A pet's speech and character

said-theme-dark = 深色
said-theme-light = 浅色
character-playful = 贪玩
character-serious = 稳重
character-bold = 大胆
character-shy = 害羞
character-sociable = 合群
character-aloof = 高冷
character-lazy = 慵懒
character-tireless = 精力旺盛
character-even = 性情平和
character-list = { $first }、{ $last }
variant-undoes-itself = { $pack }：{ $field } 反复使自身的条件（{ $condition }）失效，因此已停用；请换一个它无法改变的条件

## Why a state cannot come next, in the inspector

ruled-out-not-after = 不能接在 { $state } 之后
ruled-out-no-weight = 仅在收到信号或指令时
ruled-out-condition = 需要 { $condition }
ruled-out-cooling = 还需冷却 { $seconds } 秒
ruled-out-aloft = 需要落脚处
ruled-out-unsettled = 需要平静 { $seconds } 秒
ruled-out-typing = 要走动，但你正在打字
ruled-out-never-roams = 要走动，但其资源包不会主动走动
ruled-out-must-stay = 要走动，但宠物必须待在原地
ruled-out-character = 需要其他性格
instinct-bat = 需要精力和可拨弄的玩具
instinct-stalk = 需要精力和悬挂的玩具
instinct-push = 需要纸箱
instinct-sit-in = 需要空纸箱
instinct-tag-along = 需要稍远处有朋友
instinct-tag = 需要精力和可追逐的朋友
instinct-nuzzle = 需要身边有好朋友
instinct-make-room = 需要有别的宠物站在同一位置
instinct-dash = 需要充足的精力和空间
instinct-explore = 需要有高处可去
instinct-lounge = 需要有路通往最爱的位置
instinct-bedtime = 需要困意，或有朋友睡着
instinct-nap = 需要困意，且不能走动
instinct-yawn = 需要精力再低一些
instinct-groom = 需要片刻安静
instinct-welcome = 需要你在场
instinct-bask = 需要在下午，每天一次
instinct-treasure = 需要亲密度达到 50，每天一次
instinct-trick = 需要更高的亲密度

## The lines that the inspector draws over the world

gizmo-ledge = 落脚处
gizmo-collider = 碰撞体
gizmo-velocity = 速度
gizmo-way = 计划路线

## Windows

name-dialog-title = 给 { $name } 改名
name-dialog-question = 新名字叫什么？
name-dialog-accept = 改名
name-dialog-cancel = 取消
host-pets-awaited = 宠物们还在路上。
host-back-to-desktop = 返回桌面
host-room-title = Perch 房间
host-room-hint =
    慢慢抚摸宠物 · 拖动后颈可拎起 · 甩动玩具可扔出 · 右键：菜单
    拖动：环视或移动家具 · 滚轮：缩放 · WASD：移动 · C：环绕或行走 · F1：面板
host-mirror-hint = 这是头显中的画面 · F1：面板和模型
host-window-title = Perch 宠物
host-window-hint = F1：面板
host-not-running = Perch 未运行。
host-would-not-open = { $command ->
    [room] 无法打开房间窗口。在终端运行 "perch room" 可查看原因。
    [rename] 无法打开改名窗口。在终端运行 "perch rename" 可查看原因。
   *[panel] 无法打开面板窗口。在终端运行 "perch panel" 可查看原因。
}

## Saving

save-trouble = 我的存档出了点问题。详情在 Perch 的日志里。
save-change-unsaved = { $error }；更改已生效，但若 Perch 在问题修复前退出，更改将丢失
save-pets-unsaved = 宠物未保存：{ $error }
save-left-alone = { $why }，因此不会改动它，也不会保存任何内容
save-unreadable = { $path } 无法读取（{ $error }）
save-too-new = { $path } 来自更新版本的 Perch（存档版本 { $version }）
save-taken-over = { $path } 已被另一个 Perch 接管
save-stuck = { $path } 已损坏（{ $why }），且无法移走（{ $error }）
save-backup-foreign = { $path } 缺失或已损坏，而其备份 { $why }

## The panel: its tabs

tab-room = 房间
tab-pets = 宠物
tab-care = 养成
tab-poses = 姿势
tab-looks = 外观
tab-reminders = 提醒
tab-library = 资源库
tab-create = 创作
tab-prompts = AI 提示词
tab-settings = 设置
tab-inspector = 检查器
tab-key = 按键：{ $key }

## The panel: what its pages share

panel-close = 关闭
panel-pet = 宠物
panel-set-name = 设置 { $key }
plot-now = 现在
plot-ago = { $unit ->
    [d] -{ $ago } 天
   *[s] -{ $ago } 秒
}
panel-replace = 替换
notice-make-pet = 做成宠物
panel-open-folder = 打开文件夹
hotkey-clear-name = 清除 { $name }
hotkey-none = 无快捷键
hotkey-press = 请按键…
hotkey-set = 设置快捷键
hotkey-hint = 点击后按下组合键，例如 { $example }。按 Esc 取消。

## The panel: installing and uninstalling

notice-orphan = 缺少它，{ $pack } 就无法运行
notice-remark = { $remark }。
notice-uninstalled = 已卸载 { $id }。
notice-installing = 正在安装…
notice-installed = 已安装 { $name }。
notice-already-installed = “{ $id }”已经安装过了。
notice-only-drawings = 这些只是画稿，还不是完整的资源包。

## The Pets page

household-empty-hint = 资源库里每个资源包都有计数器。加一，就会有宠物跳出来。
household-no-host-hint = Perch 恢复运行后，面板会立即重新显示宠物。
household-empty = 没有宠物在场
household-open-library = 打开资源库
household-no-host = Perch 未运行
household-start = 启动 Perch
household-add = 添加宠物
household-throw = 扔球
household-summon = 召唤
household-show-all = 显示宠物
household-hide-all = 隐藏宠物
household-to-room = 打开房间
household-to-window = 打开窗口
household-to-desktop = 返回桌面
household-picture-name = { $pet } 的图片
household-energy = 精力
household-name-field = { $pet } 的名字
panel-name-hint = 它的名字
household-hidden = 已隐藏
household-working = 打工中：{ $job }
household-in-focus = 专注中
household-tired = 累了
household-rested = 精神饱满
household-no-friends = 还没有朋友
household-getting-to-know = 正和 { $name } 慢慢熟悉
household-friends = 朋友：{ $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = 喂食
household-feed-name = 给 { $pet } 喂食
household-call = 召唤
household-call-name = 召唤 { $pet }
household-stay = 停留
household-stay-name = 让 { $pet } 停留
household-focus = 专注
household-focus-name = 让 { $pet } 专注
household-show = 显示
household-show-name = 显示 { $pet }
household-hide = 隐藏
household-hide-name = 隐藏 { $pet }
household-dismiss = 送走
household-dismiss-name = 送走 { $pet }
household-inspect = 检查
household-inspect-name = 检查 { $pet }

## The Poses page

poses-focus = 专注模式
poses-focus-help = 它会待在原地，陪你一起打字。只会读取按键的时间。
poses-key-speed = 按键速度
poses-key-speed-help = 在专注模式下，用气泡显示按键间隔。
poses-in-library = 资源库中的姿势
poses-in-menu = 菜单中的姿势
poses-no-hotkeys = 快捷键在此不可用。{ $why }
poses-hotkeys-on-desktop = 快捷键仅在宠物位于桌面时有效。
poses-missing = 来自 { $pack } 的姿势缺失或已损坏。
poses-from = { $name } · 来自 { $pack }
poses-play = 播放
poses-play-name = 播放 { $name }
poses-hotkey-name = { $name } 的快捷键
poses-enable-name = 启用 { $name }
poses-remove = 移除
poses-remove-name = 移除 { $name }
poses-none = 暂无。在资源库中安装创意工坊姿势包后，任何宠物都能学会。
poses-added = 已添加
poses-add = 添加
poses-add-name = 添加 { $pack }

## The Reminders page

reminders-new = 新建提醒
reminders-say = 内容
reminders-text-name = 提醒内容
reminders-text-hint = 例如：茶泡好啦
reminders-kind = 类型
reminders-timer = 倒计时
reminders-once = 单次
reminders-interval = 间隔
reminders-weekly = 每天或每周
reminders-in = 时长
reminders-at = 时间
reminders-every = 每隔
reminders-days = 重复
reminders-timer-hint = 例如 10m 或 1h30m
reminders-once-hint = 例如 14:30 或 2027-01-31 09:00
reminders-interval-hint = 例如 45m
reminders-weekly-hint = 例如 09:00
reminders-days-hint = day（每天）、weekday 或 mon,fri 等
reminders-days-name = 提醒日期
reminders-time-name = 提醒时间
reminders-pose = 姿势
reminders-no-pose = 无
reminders-pose-name = 提醒姿势
reminders-silent = 无声
reminders-silent-name = 无声提醒
reminders-sound = 声音
reminders-sound-name = 提醒声音
reminders-sound-hint = 默认铃声，或填 WAV 文件路径
reminders-set = 设定提醒
reminders-quiet = 勿扰
reminders-quiet-now = 勿扰中
reminders-coming-up = 即将提醒
reminders-none = 还没有提醒。错过的提醒会在你回来时显示一次。
reminders-detail-pose = 姿势：{ $pose }
reminders-detail-silent = 无声
reminders-detail-pack = 来自 { $pack }
reminders-cancel = 取消
reminders-cancel-name = 取消提醒 { $id }

## The Create page

create-new = 新建宠物
create-drop = 把画稿拖到这里
create-drop-help = 可以是帧图片及其文件夹、精灵图或 GIF。用途根据文件名判断。
create-no-drawings = 没有画稿的话，会给你一只蓝猫当底稿。
create-check-guesses = 核对下方的识别结果，起个名字，即可创建。你的原文件不会改动。
create-choose-files = 选择文件…
create-choose-folder = 选择文件夹…
create-path-name = 画稿路径
create-path-hint = 或输入路径
create-start-over = 重新开始
create-name-field = 新宠物的名字
create-from-drawings = 创建宠物
create-from-starter = 用底稿创建
create-working = 正在处理…
create-made = 已创建 { $name }。修改其文件夹中的图片，效果立即可见。
create-own = 你创作的宠物
create-own-none = 你的作品会列在这里，可以打开或导出。其他资源包请在资源库的详情中导出。
create-clips = { $count } 个片段
create-open-name = 打开 { $pack }
create-roles = 每组画稿的用途
create-background = 将背景设为透明
create-background-help = 画稿的底色是纯色 { $colour }，会显示成一个方块。
create-background-name = 去除背景
create-no-walk = 没有用于行走的画稿，宠物会滑来滑去。
create-unnamed = 未命名
create-role-name = { $label } 的用途：{ $role }
create-frames = { $count } 帧 · { $width } × { $height } px

## The dialog that exports a pack

exporter-open = 导出…
exporter-title = 导出 { $name }
exporter-help = 将生成一个 zip 文件，别人拖进 Perch 就能用。
exporter-path-name = 导出到
exporter-path-hint = 保存位置
exporter-exists = 该文件已存在，将被移到回收站。
exporter-export = 导出
exporter-choose = 选择位置…
exporter-cancel = 取消
exporter-working = 正在导出…
exporter-done = 已导出到 { $path }。

## The AI prompts page

prompts-guide = AI 素材指南
prompts-help = 先给图像生成工具一张角色或画风的参考图，再发送这段提示词。
prompts-language = 语言
prompts-copy = 复制
prompts-copied = 已复制 { $name } 的提示词。
prompts-other-language = 没有该语言的版本，当前显示：{ $language }。

## The Settings page

panel-settings-title = 所有更改立即生效
panel-settings-open-file = 打开 settings.ron
panel-settings-example = 例如 { $example }
panel-settings-any-monitor = 任意
panel-agents-title = 编程智能体：工作中、等你处理或完成时，宠物都会提示
panel-agents-outdated = 它的钩子不完整，或启动的是另一个 Perch。开启此项即可修复。
panel-agents-adds-hooks = 将钩子添加到 { $path }
panel-agents-connect-name = 连接 { $agent }

## The Room page

studio-models = 模型
studio-original = 恢复原样
studio-reading = 正在读取资源库…
studio-model-name = 模型 { $pack }
studio-clips = 片段
studio-clip = 片段
studio-live = 自由活动
studio-play = 播放
studio-hold = 暂停
studio-frame = 帧
studio-skeleton = 骨架
studio-skeleton-name = 显示骨架
studio-zones = 触摸区
studio-zones-name = 显示触摸区
studio-zone = { $zone ->
    [scruff] 后颈
    [head] 头
    [back] 背
    [chin] 下巴
   *[tailBase] 尾根
}

## The Care page

care-page-stats = 当前状况
care-page-history = 最近几天
care-page-jobs = 工作
care-page-shop = 商店
care-page-inventory = 家中物品
care-page-feed = 喂食
care-page-fullness = 饱食度
care-page-mood = 心情
care-page-affinity = 亲密度
care-page-plot = { $count } 天内的数值
care-page-working = 打工中：{ $job }，还剩 { $time }
care-page-job-done = 进度
care-page-stop-working = 停止打工
care-page-other-jobs = 换一批（今天还剩 { $count } 次）
care-page-start = 开始
care-page-start-job = 开始 { $id }
care-page-restock = 补货（今天还剩 { $count } 次）
care-page-sold-out = 已售罄
care-page-stock = 剩 { $count } 件
care-page-buy = 购买 · { $price }
care-page-buy-item = 购买 { $id }
care-page-nothing-owned = 买到的东西会放在这里，等你送给宠物。
care-page-give = 送出
care-page-give-item = 送出 { $id }
care-page-owned = 已有 { $count } 件
care-page-item-kind = { $rarity ->
   *[common] 普通
    [uncommon] 少见
    [rare] 稀有
    [epic] 史诗
}{ $category ->
   *[food] 食物
    [gift] 礼物
    [collectible] 收藏品
}

## The Looks page

looks-pet = 宠物
looks-colours = 颜色
looks-model-coats = 3D 模型通过更换毛色来换色。资源库里有好几种。
looks-flags = 标记
looks-scenes = 场景
looks-variants = 显示第一个满足条件的变体：
looks-variant = { $number }. { $name }，条件：{ $condition }
looks-coat-snow = 雪白
looks-coat-smoke = 烟灰
looks-coat-midnight = 夜色
looks-coat-cocoa = 可可
looks-coat-ginger = 橘黄
looks-coat-honey = 蜂蜜
looks-coat-mint = 薄荷
looks-coat-sky = 天蓝
looks-coat-lilac = 丁香
looks-coat-rose = 玫瑰
looks-swaps-help = 这些是它的主要颜色。点击右侧色块，或输入要换成的颜色。
looks-tolerance = 容差
looks-tolerance-help = 容差内的相近颜色会一并替换，并保留明暗。
looks-set-tolerance = 设置容差
looks-own-colours = 恢复原色
looks-hue = 色相
looks-set-hue = 设置色相
looks-becomes = 换成
looks-pick-colour = 为 { $colour } 选色
looks-type-colour = { $colour } 的替换色
looks-unset = 清除
looks-unset-flag = 清除 { $name }
looks-flag-value = { $name } 的值
looks-new-flag-hint = 新标记，例如 muddy 或 level=3
looks-new-flag = 新标记
looks-no-scene = 还没有摆出场景。
looks-add-furniture = 摆出食盆和小窝
looks-put-away = 收起
looks-put-away-piece = 收起 { $id }
looks-show = 显示
looks-show-piece = 显示 { $id }
looks-hide = 隐藏
looks-hide-piece = 隐藏 { $id }
looks-click = 点击
looks-click-piece = 点击 { $id }

## The Library page

library-search-hint = 搜索（F）
library-search = 搜索
library-order = 排序
library-order-by = 排序方式
library-group = 分组
library-group-by = 分组方式
library-open-installer = 安装…
library-find-more = 更多宠物…
library-open-packs-folder = 打开资源库文件夹
library-reading = 正在读取资源库…
library-reading-hint = 内容较多时需要几秒钟。
library-no-match = 没有匹配的资源包
library-no-match-hint = 搜索范围包括名称、ID、作者、格式和描述。
library-clear-search = 清除搜索
library-sources = 去哪里找更多宠物
library-sources-help = 下载后拖到此窗口即可。这些是第三方网站，各有自己的条款。
library-close = 关闭
library-order-name = 名称
library-order-author = 作者
library-order-in-use = 使用最多
library-group-none = 不分组
library-group-origin = 来源
library-group-format = 格式
library-heading-broken = 已损坏
library-heading-all = 全部资源包
library-heading-unknown = 未知格式
library-heading-in-place = 从原位置运行
library-heading-built-in = 内置
library-heading-installed = 已安装
library-installer = 安装资源包
library-installer-help = 可以是文件夹、压缩包、GIF、Aseprite 文件或 3D 模型。也可以直接拖到此窗口。
library-choose-files = 选择文件…
library-choose-folder = 选择文件夹…
library-path = 路径
library-path-hint = 或输入路径
library-install = 安装
library-cancel = 取消

## A pack's card in the library

library-details-of = { $id } 的详情
library-format-unknown = 未知
library-problems = { $count } 个问题
library-art-by = 画师：{ $artist }
library-no-prompts = 无 AI 提示词
library-prompts = AI 提示词
library-prompts-of = { $id } 的 AI 提示词
library-import-care = 导入养成包
library-import-pack = 导入 { $id }
library-in-shop = 已上架
library-add-pose = 添加给…
library-add-pose-to = 将 { $id } 添加给
library-pose-added = “{ $pose }”已加入 { $pet } 的姿势菜单。
library-use-room = 设为房间
library-use-room-pack = 将 { $id } 设为房间
library-put-away = 收起
library-put-away-pack = 收起 { $id }
library-put-out = 摆出
library-put-out-pack = 摆出 { $id }
library-more = 增加 { $id }
library-fewer = 减少 { $id }
library-how-many = 在场数量

## A pack's details in the library

library-about-id = ID
library-about-title = 标题
library-about-author = 作者
library-about-artist = 画师
library-about-licence = 许可证
library-about-private = 仅限自用
library-about-version = 版本
library-about-format = 格式
library-about-where = 位置
library-about-yes = 是
library-edit-lines = 编辑台词
library-open-folder = 打开文件夹
library-uninstall = 卸载…
library-confirm-uninstall = 删除其文件
library-error = 错误
library-warning = 警告
library-clips = 片段
library-play = 播放
library-hold = 暂停
library-frame = 帧
library-frame-facts = 第 { $number }/{ $total } 帧 · { $milliseconds } ms · { $width } × { $height } px
library-correct-model = 校正
library-correct-help = 更改会同时显示在上方和对应的宠物身上。它应当朝右走。
library-turn = 转向
library-turn-none = 不变
library-turn-left = 左转
library-turn-round = 掉头
library-turn-right = 右转
library-no-animation = 无
library-model-parts = 显示的部件

## The Inspector page

inspector-behaviour = 行为
inspector-entities = 实体
inspector-systems = 系统
inspector-show-lines = 显示辅助线
inspector-draw-over = 叠加辅助线
inspector-draw-over-help = 画在真实桌面或房间上的线条：
inspector-resume = 继续
inspector-pause = 暂停
inspector-step = 单步
inspector-line = 台词
inspector-line-hint = 要说的台词
inspector-say = 说出
inspector-fire-topic = 触发话题
inspector-topic = 话题
inspector-size = 大小
inspector-energy = 精力
inspector-playful = 贪玩
inspector-bold = 大胆
inspector-sociable = 合群
inspector-lazy = 慵懒
inspector-set = 设置 { $key }
inspector-no-pets = 没有宠物在场
inspector-no-pets-hint = 其余内容都在“实体”中。
inspector-hands-on = 手动调整
inspector-room = 房间俯视图
inspector-desktop = 桌面
inspector-states = 状态（点击可强制切换）
inspector-now = 当前
inspector-next = 可能的下一状态
inspector-timeline = 时间线
inspector-on-map = 地图上的 { $id }
inspector-map-ledge = 落脚处
inspector-map-no-headroom = 头顶空间不足
inspector-map-collider = 碰撞体
inspector-map-jump = 计划的跳跃
inspector-any-state = 任意
inspector-force-state = 强制切换到 { $name }
inspector-other-states = 其他
inspector-none = 无
inspector-state-open = { $state }，直到结束
inspector-state-timed = { $state }，还剩 { $seconds } 秒
inspector-no-fallback = 不需要
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = 宠物
inspector-row-state = 状态
inspector-row-because-of = 原因
inspector-row-clip = 片段
inspector-row-fallback = 备用片段
inspector-row-position = 位置
inspector-row-velocity = 速度
inspector-row-stands-on = 脚下
inspector-row-bubble = 气泡
inspector-row-facts = 事实
inspector-row-care = 养成
inspector-row-character = 性格
inspector-row-friends = 朋友
inspector-pet-of-pack = { $id }，来自资源包 { $pack }
inspector-clip-frame = { $clip }，第 { $number }/{ $total } 帧
inspector-care = 饱食度 { $fullness }，心情 { $mood }，亲密度 { $affinity }
inspector-character = { $traits }，精力 { $energy }
inspector-why-not = 其他状态为何不行
inspector-ruled-out = 排除 { $names }（{ $reason }）
inspector-said = “{ $what }”
inspector-event = 事件：{ $what }
inspector-event-kind = { $kind ->
    [added] 添加
    [removed] 移除
    [stroked] 被抚摸
    [bought] 购买
    [used] 使用
    [work_began] 开始打工
    [work_ended] 打工结束
    [work_cancelled] 取消打工
    [reminded] 提醒
    [hidden] 隐藏
    [shown] 显示
    [fetched] 捡回
    [task] 任务
   *[other] { $kind }
}
inspector-entity-list = 实体（{ $count }）
inspector-search-entities = 搜索实体
inspector-search = 搜索
inspector-entity = 实体
inspector-entity-named = 实体 { $name }
inspector-nothing-chosen = 未选择
inspector-nothing-chosen-hint = 请从列表中选择一个实体。
inspector-no-entity = 没有匹配的实体。
inspector-kind-pets = 宠物
inspector-kind-toys = 玩具
inspector-kind-pieces = 道具和家具
inspector-kind-world = 世界
inspector-kind-away = 不在场
inspector-filter = 筛选组件
inspector-filter-hint = 按组件或字段筛选，例如 velocity
inspector-no-component = 没有匹配项。
inspector-fields-of = { $name } 的字段
inspector-edit = 编辑 { $name }
inspector-range = { $least } 到 { $most }
inspector-plot = 绘图
inspector-plot-value = 绘制 { $name } 的曲线
inspector-value-gone = 当前不存在
inspector-plot-of = { $name } 的曲线，共 { $count } 个采样点
inspector-set-costs = 各系统集每次更新的耗时（微秒）
inspector-wakes = 主循环的唤醒原因
inspector-last-seconds = 最近 { $count } 秒内
inspector-profile-help = 面板自身的每次查询也会引发一次更新。关闭此页后不再测量。
inspector-start-again = 重新开始
inspector-last-wake = 上次：{ $cause }
inspector-no-wake = 上次：暂无
inspector-cost = 每秒 { $rate } 次，每次 { $micros } µs，占单核 { $percent }%
inspector-updates = 更新
inspector-composing = 合成

## VR

vr-back = ‹ 返回
vr-page = 第 { $number }/{ $total } 页 ›
vr-action-set = 宠物
vr-action-hand = 手
vr-action-point = 指向
vr-action-grip = 拿起
vr-action-select = 选择
vr-action-menu = 菜单
vr-action-purr = 呼噜
vr-no-loader = VR 需要 OpenXR 加载器；请先安装（Debian 和 Ubuntu：apt install libopenxr-loader1）
vr-no-runtime = 没有 OpenXR 运行时响应；请启动 SteamVR、Monado 或 WiVRn，并将其设为当前运行时
vr-no-headset = OpenXR 运行时找不到头显；请连接并开启头显
vr-no-vulkan = OpenXR 运行时无法使用 Vulkan 绘制（{ $cause }）；请更新运行时和显卡驱动
vr-no-overlay = 此 OpenXR 运行时不支持叠加层（XR_EXTX_overlay；Monado 和 WiVRn 支持，SteamVR 不支持），宠物会取代正在运行的程序。如果不介意，请运行 `perch room --xr`
vr-would-not-start = 头显无法启动（{ $cause }）；请重启其运行时后重试
vr-lost = 与 OpenXR 运行时的连接已断开（{ $cause }）；宠物已保存。请重启运行时，再运行 `perch room --xr`
vr-refused = 它拒绝了会话
vr-shutting-down = 它正在关闭

## Replies to commands. What is between backticks is typed, and stays as it is

command-watch-needs-socket = 只能通过套接字监听事件
command-no-library = 此主程序没有可供添加的资源库
command-care-failed = 无法更新养成数据：{ $error }
command-no-display = 此主程序没有图形界面；请在有图形界面的环境中运行 `perch panel`
command-no-windows = 此主程序不会打开窗口；请运行 `perch { $command }`
command-pet-left = 宠物刚刚离开了；请查看 `perch status`
command-no-such-pet = 这里没有宠物“{ $name }”；{ $remedy }
command-no-pets = 还没有宠物；可用 `perch add cat` 添加一只
command-is-a-toy = { $toy } 是玩具；请指定一只宠物
command-all-hidden = 所有宠物都已隐藏；可用 `perch show` 叫它们出来
command-takes-no-clicks = 它不响应点击；请指定道具、热区或可互动的角色

## Replies: adding and removing pets and toys

command-pack-gone = 资源包 { $pack } 已不存在；请查看 `perch list`
command-is-a-room = { $name } 是房间；请用 `perch set room { $id }` 选用
command-is-a-scene = { $name } 是场景，只能摆出一份；请去掉数量
command-too-many-pets = 已有 { $present_count } 只宠物，无法再添加 { $count } 只，上限是 { $limit_count } 只；请使用 1 到 { $most } 之间的数量
command-bad-place = 位置不是一对数字；请写成 400,200 这样的形式
command-last-good-version = 有文件损坏，正在运行上一个可用版本：{ $cause }
command-two-notes = { $one }；{ $other }
command-only-pets-change-packs = 只有宠物能更换资源包，且只能换成另一种宠物；场景或玩具请用 `perch add` 摆出
command-part-of-room = { $piece } 是房间的一部分；请从房间的资源包中移除它
command-remove-whom = 请指定要移除的一只宠物，或指定全部
command-several-pets = 有多只宠物叫“{ $name }”；请用 ID 指定：{ $ids }
command-not-a-toy = { $name } 不是玩具；请指定 { $example } 之类的玩具，或用 `perch add` 添加它
command-toy-dangles = 这个玩具是挂在指针上的；请用 `perch add` 摆出

## Replies: feeding

command-save-failing = 无法写入存档，未执行任何操作；请查看 Perch 的日志，修复后重试
command-bubble = { $clause }。
command-bubble-no-coins = { $clause }。右键点击宠物，选择“打工”。
command-holds-no-food = { $name } 不吃东西，也不能盛食物；请指定宠物或食盆
command-bowl-full = { $name } 已经满了；请等宠物吃掉一些
command-served = { $food }端上来啦。
command-food-only-in-room = 只能在房间里递出食物；请使用 `perch feed`

## Replies: poses and hotkeys

command-no-such-state-or-clip = { $pack } 没有状态或片段“{ $name }”；{ $remedy }
command-pose-disabled = “{ $pose }”已禁用；请运行 `perch poses enable { $state }`
command-no-such-state = { $prop } 没有状态“{ $name }”；{ $remedy }
command-stand-in = 已改为显示 { $state }，原因：{ $cause }
command-no-such-pose = { $pack } 的菜单中没有姿势“{ $name }”；{ $remedy }
command-not-a-pose = { $pack } 是宠物，不是姿势；请用 `perch add` 添加
command-not-a-humanoid = { $pack } 是人形动作，而 { $name } 不是人形；请将它用于 VRM 虚拟形象或 Mixamo 角色
command-has-pose-already = { $name } 已经会这个姿势了
command-too-many-poses = 每只宠物最多可添加 { $count } 个姿势；请先移除一个
command-pose-added = { $name } 学会了“{ $pose }”。试试看：perch pose { $state }
command-pose-added-disabled = { $name } 学会了“{ $pose }”。启用方法：perch poses enable { $state }
command-own-pose = “{ $pose }”是宠物自带的，只能禁用
command-ordinary-state = “{ $pose }”是宠物的常规状态，无法禁用
command-hotkey-of-pose = { $hotkey } 已是“{ $owner }”的快捷键；请换一个，或先修改原有设置
command-hotkey-of-hiding = { $hotkey } 已是隐藏宠物的快捷键；请换一个，或先修改原有设置
command-no-hotkeys-here = 快捷键在宠物当前所在的位置不可用；请查看 `perch doctor`
command-hotkey-clash = { $hotkey } 已是“{ $owner }”的快捷键，“{ $pose }”需要另选一个
command-hotkey-clash-hiding = { $hotkey } 已是隐藏宠物的快捷键，“{ $pose }”需要另选一个
command-hotkey-taken = { $hotkey } 已被其他程序占用；请换一个快捷键
command-hotkey-no-such-key = 此键盘上没有 { $hotkey }；请换一个快捷键

## Replies: speech and time

command-nothing-to-say = 没有要说的内容；请输入文字
command-unsaid-hidden = 宠物已隐藏，所以没有说话
command-unsaid-quiet = 勿扰模式已开启，所以宠物没有说话
command-bad-length = 时长不能是 { $seconds } 秒；请使用大于 0 且不超过 { $most } 的数
command-no-such-topic = 没有这个话题；{ $remedy }
command-no-lines = 这只宠物没有关于“{ $topic }”的台词
command-bad-time-scale = 时间不能以 { $scale } 倍速运行；请使用 { $least } 到 { $most }

## Replies: reminders

command-will-remind = 到时我会提醒你：{ $when }。
command-reminder-set = 已设定提醒 { $id }：{ $when }。
command-reminder-no-text = 没有要提醒的内容；请输入文字
command-relative-path = { $path } 是相对路径；请以 / 开头
command-too-many-reminders = 已有 { $count } 条提醒，达到上限；请先取消一条
command-time-passed = 该时间已过；请指定更晚的时间
command-reminders-wait-no-pet = 没有宠物传话时，提醒会暂缓
command-reminders-wait-hidden = 宠物隐藏期间，提醒会暂缓
command-reminders-wait-quiet = 勿扰模式开启期间，提醒会暂缓
command-no-such-reminder = 没有提醒 { $id }；可用 `perch remind` 列出提醒
command-reminder-cancelled = 已取消：{ $text }
command-no-reminder-showing = 当前没有显示提醒；可用 `perch remind` 列出之后的提醒

## Replies: tasks and flags

command-bad-task-id = 任务 ID 须为单行的 1 到 { $count } 个字符，例如 build
command-bad-progress = 进度不能是 { $progress }；请使用 0 到 100 的百分数
command-too-many-tasks = 已有 { $count } 项任务；请在宠物菜单中清除一些
command-bad-flag-name = 标记名须为单行的 1 到 { $count } 个字符，且不能以 ! 开头
command-flag-reserved = { $name } 由 Perch 自行管理；请换个名称
command-bad-flag-value = 标记的值只能是 true、false、数字或文本；请使用其中一种
command-flag-too-long = 标记最多容纳 { $count } 个字符；请缩短文本
command-too-many-flags = 已有 { $count } 个标记，达到上限；请清除一些

## Replies: settings. $key is the name of a setting as it is typed

command-adopted-one = { $name } 已将 { $key } 设为 { $value }；可用 `perch set` 更改
command-adopted-two = { $name } 已将 { $key } 设为 { $value }，{ $key2 } 设为 { $value2 }；可用 `perch set` 更改
command-adopted-three = { $name } 已将 { $key } 设为 { $value }，{ $key2 } 设为 { $value2 }，{ $key3 } 设为 { $value3 }；可用 `perch set` 更改
command-setting-for-all = { $key } 是所有宠物共用的设置；请不要指定宠物
command-no-such-monitor = 该显示器未连接，宠物将使用全部显示器：{ $monitors }
command-cannot-hear-keys = 宠物会待在原地，但在这里感知不到按键；请查看 `perch doctor`
command-coat-not-palette = 3D 模型使用毛色，而非调色板；可用 `perch model` 列出毛色
command-only-a-pet-has = 只有宠物才有 { $key }；请指定一只
command-homes-only-on-desktop = 只能在桌面上安家；请先离开房间
setting-unknown = 没有设置项“{ $key }”；{ $remedy }
setting-bad-choice = { $key } 不能是“{ $value }”；可选值：{ $names }
setting-relative-folder = “{ $folder }”是相对路径；请以 / 或 ~/ 开头
setting-bad-number = { $key } 不能是“{ $value }”；请使用 { $low } 到 { $high } 的整数
setting-bad-switch = { $key } 不能是“{ $value }”；请使用 true 或 false

## The settings: the title and the help of each

setting-speed = 速度
setting-speed-help = 宠物走路的快慢。
setting-activity = 活跃度
setting-activity-help = 文静的宠物常休息、少走动，活泼的则一刻不停。
setting-activity-calm = 文静
setting-activity-normal = 适中
setting-activity-lively = 活泼
setting-instincts = 性格与作息
setting-instincts-help = 宠物会打盹、撒欢、找朋友和玩具，还会迎接你。关闭后，行为只由资源包决定。
setting-give-way = 工作时主动让路
setting-give-way-help = 宠物会离开你正在打字的窗口，也不会挡住忙碌的指针。
setting-opacity = 不透明度
setting-opacity-help = 宠物在桌面上的不透明程度。
setting-talkativeness = 话痨程度
setting-talkativeness-help = 宠物说话的频率。设为 0 时，只说你让它们说的话。
setting-text-size = 文字大小
setting-text-size-help = 气泡和菜单中文字的大小。
setting-care = 养成
setting-care-help = 宠物会饿、有心情变化，还有商店和打工。
setting-volume = 音量
setting-volume-help = 姿势、物品和提醒的声音大小。
setting-mute = 静音
setting-mute-help = 不发出任何声音。
setting-do-not-disturb = 勿扰模式
setting-do-not-disturb-help = 没有气泡和声音，提醒也会暂缓。
setting-quiet-hours = 勿扰时段
setting-quiet-hours-help = 每天在此时段开启勿扰模式。
setting-hide-hotkey = 隐藏和显示的快捷键
setting-hide-hotkey-help = 只要宠物在桌面上，在任何程序中都有效。
setting-screen-comments = 评论屏幕上的内容
setting-screen-comments-help = 关闭后，完全不会读取应用名称和窗口标题。
setting-window-titles = 提及窗口标题
setting-window-titles-help = 宠物可能会念出当前窗口的标题。标题绝不会被记录或保存。
setting-hide-for-fullscreen = 全屏时隐藏
setting-hide-for-fullscreen-help = 游戏或视频全屏时，该显示器上的宠物会藏起来并保持安静。
setting-click-through = 鼠标穿透
setting-click-through-help = 宠物不再响应鼠标。请通过托盘或命令行操作。
setting-ride-windows = 随窗口移动
setting-ride-windows-help = 关闭后，脚下的窗口移走时宠物会掉下来。
setting-monitor = 限定显示器
setting-monitor-help = 显示器的名称或编号，或 "any"。
setting-room = 房间
setting-room-help = 用于布置 3D 房间的资源包 ID。
setting-theme = 主题
setting-theme-help = 菜单和面板的配色："system"、"light" 或 "dark"。
setting-theme-system = 跟随系统
setting-theme-light = 浅色
setting-theme-dark = 深色
setting-scan-folders = 其他资源包位置
setting-scan-folders-help = 从原位置读取的文件夹，例如 Steam 创意工坊文件夹。多个之间用英文冒号分隔。
setting-start-at-login = 登录时启动
setting-start-at-login-help = 登录系统时自动启动 Perch。
setting-breed-up-to = 繁殖上限
setting-breed-up-to-help = 会繁殖的宠物达到此数量后就停止。设为 0 则从不繁殖。
setting-eye-height = VR 视线高度
setting-eye-height-help = 眼睛到地板的距离，在头显无法测得时使用。
setting-unit-percent = %
setting-unit-pixels = px
setting-unit-pets = 只
setting-unit-centimetres = 厘米

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = 无法读取（{ $error }）；请检查文件及其权限
setting-file-busy = 另一个 Perch 正在不断修改 { $path }；请重试
setting-file-damaged = { $path } 曾损坏，现已恢复所有可读取的内容；旧文件保留为 { $copy }
setting-file-no-value = { $key } 没有可读取的值；请检查引号
setting-file-newer = 文件来自更新版本的 Perch，部分设置可能不生效
setting-file-unknown-key = “{ $key }”不是设置项；{ $remedy }
setting-file-empty = 文件为空；删除它即可恢复默认设置
setting-file-not-a-map = 请将设置写成 (key: value, key: value)
setting-file-syntax = 第 { $line } 行第 { $column } 列：{ $cause }；请修正该处
setting-file-heading = Perch 的设置。保存后立即生效。

## Folders, and starting at login

setting-no-home-folder = 没有主文件夹；请将 PERCH_HOME 设为存放 Perch 文件的文件夹
setting-login-program = perch 程序
setting-login-no-home-folder = 没有可用于启动的主文件夹
setting-login-registry = 无法修改 { $key }；请改为在“启动”文件夹中放置 perchw.exe 的快捷方式

## The control socket

socket-stopped = Perch 在响应前已停止；请重试
socket-not-running = Perch 未运行；请用 `perch` 启动
socket-no-answer = Perch 没有响应（{ $cause }）；它还在运行吗？
socket-hung-up = 连接已被关闭
socket-not-a-pet = 那不是宠物；请查看 `perch status`
socket-no-folder = 没有可存放套接字的文件夹
socket-taken = 另一个使用其他存档的 Perch 正在该处监听
socket-line-too-long = 此行超过 64 KiB 的上限；请减少发送的内容
socket-bad-line = { $error }；请每行发送一个对象，例如 { $example }

## The inspector: why Perch woke

wake-frame = 步进或新的一帧
wake-inspector = 此面板的查询
wake-cursor = 查看光标位置
wake-deadline = { $set } 中设定的时限
wake-command = 命令 { $name }
wake-layout = 窗口或显示器变化
wake-desktop = 桌面消息
wake-keyboard = 键盘
wake-pointer = 指针
wake-profile-failed = 无法结束性能分析：{ $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = 它自己的选择
because-ordered = 你的指令
because-instinct = 本能 { $instinct }
because-cue = 信号 { $cue }

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = 地板
footing-window = 窗口 { $id }
footing-furniture = 家具
footing-ceiling = 天花板
footing-wall = 墙壁
footing-held = 无：正被拎着
footing-air = 无：正在空中

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = { $name } 目前没有 { $pointer }；请查看 `perch inspect`
component-read-only = { $pointer } 由 Perch 计算得出，无法编辑
component-bad-whole = { $pointer } 不能是 { $value }；请使用 { $least } 到 { $most } 的整数
component-bad-number = { $pointer } 不能是 { $value }；请使用 { $least } 到 { $most } 的数
component-bad-switch = { $pointer } 不能是 { $value }；请使用 true 或 false
component-bad-choice = { $pointer } 不能是 { $value }；请使用 { $choices }
component-either = { $one } 或 { $other }

## Opening a download

open-already = 你已经有 { $id } 了。要替换它，请把文件拖到面板上。
open-many = { $number } 个资源包已放进资源库。可以从我的菜单添加宠物。
open-care = 已安装 { $name }。到面板的“养成”页看看它带来了什么。
open-effect = 已安装 { $name }，这是给其他宠物用的特效。
open-pose = 我学会了新姿势：{ $name }。

## The language setting

setting-language = 语言
setting-language-help = 菜单、面板和宠物说话所用的语言。
setting-language-system = 跟随系统
setting-language-no-font = { $language }（缺少字体）
setting-no-such-language = Perch 不支持语言“{ $typed }”；可选值：{ $codes }
perch-bad-language = “{ $code }”不是语言代码；请使用 "ja"、"pt-BR" 或 "zh-Hant" 这样的代码
key-speed-prefix = 按键速度{" "}

## Files

error-own-fault = { $error }；这是 Perch 自身的问题，请反馈给我们
file-cannot = { $verb ->
    [copy] 无法复制 { $path }：{ $cause }
    [create] 无法创建 { $path }：{ $cause }
    [draw] 无法绘制 { $path }：{ $cause }
    [find] 找不到 { $path }：{ $cause }
    [keep-a-copy-of] 无法保留 { $path } 的副本：{ $cause }
    [lock] 无法锁定 { $path }：{ $cause }
    [name] 无法命名 { $path }：{ $cause }
    [open-a-socket-in] 无法在 { $path } 中打开套接字：{ $cause }
    [read] 无法读取 { $path }：{ $cause }
    [remove] 无法删除 { $path }：{ $cause }
    [replace] 无法替换 { $path }：{ $cause }
    [write] 无法写入 { $path }：{ $cause }
    [write-beside] 无法在 { $path } 所在的文件夹中写入：{ $cause }
    [write-in] 无法在 { $path } 中写入：{ $cause }
   *[use] 无法使用 { $path }：{ $cause }
}
file-cannot-trash = 无法将 { $path } 移到回收站（{ $cause }）；请手动移走
file-exists = { $path } 已存在；请换个名称，或加上 --force 覆盖
file-folder-exists = { $path } 已存在；请换个名称，或加上 --force 写入其中
file-earlier-in-trash = 原来的 { $path } 已移到回收站
file-replaced-in-trash = { $path } 中原有的 { $count } 个文件已移到回收站的 { $name } 中
file-no-folder = 文件夹 { $path } 不存在；请先创建
file-link-away = 它是指向 { $path } 的链接，但目标已不在
file-no-opener = 这里没有能打开它的桌面程序
file-panicked = Perch 处理它时出错（{ $cause }）；请换种方式重新保存，并反馈此问题
file-wav-too-large = { $path } 不是 8 MiB 以内的文件；请使用较短的 WAV
file-wav-unplayable = 无法播放 { $path }（{ $error }）；请导出为 16 位 WAV
file-no-perchw = 只有 perchw.exe 能沿用 PERCH_HOME；请将它放在 perch.exe 旁边

## Remedies for an unknown name

suggest-nearest = 是不是想用“{ $name }”？
suggest-none = 没有可选项
suggest-choices = 可选值：{ $names }

## Hotkeys

hotkey-unreadable = “{ $typed }”不是快捷键；请写成 F6 或 Ctrl+Alt+K 这样的形式，或写 none
hotkey-needed-for-typing = 打字时要用到 { $hotkey }；请加上 Ctrl、Alt 或 Super，或改用 F6 之类的键
hotkey-in-portal = Perch 的 { $hotkey }

## Why a desktop cannot do something

lack-xinput = 此 X 服务器不支持 XInput 2。
lack-cursor = 此合成器只向光标下方的窗口提供光标位置。
lack-shortcuts-portal = 没有可授予快捷键的 GlobalShortcuts 门户。请在桌面设置中为 `perch hide`、`perch show` 和 `perch pose NAME` 绑定按键。
lack-wayland-keys = Wayland 不会把一个程序中的按键告知其他程序。
lack-over-fullscreen = 合成器会把宠物放在全屏窗口后面。
lack-sway = sway 没有响应。请检查 SWAYSOCK，然后重启 Perch。
lack-hyprland = Hyprland 没有响应。请检查 HYPRLAND_INSTANCE_SIGNATURE，然后重启 Perch。
lack-niri = niri 没有响应。请检查 NIRI_SOCKET，然后重启 Perch。
lack-kwin = KWin 没有运行 Perch 的脚本。请在 Plasma 会话中重启 Perch。
lack-gnome = 这需要 Perch 的 Shell 扩展。请运行 `perch setup gnome`，然后注销并重新登录。
lack-windows = 此合成器不提供该信息。sway、Hyprland、niri、KDE 和 GNOME 可以提供。
lack-hyprland-keys = Hyprland 只接受自身配置中的按键。请在其中添加：{ $line }
lack-idleness = 此合成器不提供该信息。若 30 分钟内窗口没有变化，也没有碰过宠物，就视为你已离开。
lack-macos-keys = Perch 在 macOS 上不读取该信息。
lack-macos-hotkeys = 请在“快捷指令”App 中为 `perch hide`、`perch show` 和 `perch pose NAME` 指定按键。

## Connecting a coding agent

agent-next-claude = 请重启 Claude Code。它只在你信任的文件夹中运行钩子。
agent-next-codex = Codex 会跳过未经你批准的新钩子：请在其中输入 /hooks。
agent-next-gemini = 请重启 Gemini CLI。它只在你信任的文件夹中运行钩子。
agent-next-cursor = 请重启 Cursor。
agent-next-copilot = 请重启 Copilot CLI。
agent-next-opencode = 请重启 opencode。
agent-no-program = 找不到 perch 程序：{ $cause }
agent-path-not-unicode = 其路径不是 Unicode；请移到别处
agent-file-left-alone = 未改动 { $path }，原因：{ $reason }；请修正后重试
agent-file-not-utf8 = 它不是以 UTF-8 保存的
agent-file-read-only = 它是只读文件
agent-file-no-object = 它不是 JSON 对象
agent-file-hooks-no-object = "hooks" 不是对象
agent-file-no-list = "hooks.{ $event }" 不是列表
agent-file-foreign = 它不是 Perch 写入的
agent-file-bad-json = 它不是有效的 JSON：{ $error }
agent-file-key-twice = "{ $key }" 出现了两次

## Conditions and formulas

condition-no-fact = 没有名为“{ $name }”的事实；{ $remedy }
condition-unreadable = 这不是有效的条件；请写成 "pet.hungry and not user.away" 这样的形式
condition-calm = 平静 { $seconds } 秒
condition-surroundings = 合适的环境
condition-never = 从不
condition-always = 总是
condition-calm-seconds = 平静的秒数
condition-piece-state = { $id } 处于 { $state } 状态
condition-in-world = 位于 { $name }
condition-visited = 去过 { $name }
condition-first-pet = { $id } 是第一只宠物
condition-present = { $id } 在场
formula-unknown-name = 无法识别“{ $name }”；{ $remedy }
formula-too-long = 超过 { $limit } 项的上限；请简化
formula-ends-too-soon = { $what ->
    [operator] 表达式不完整；请补上运算符
    [term] 表达式不完整；请补上数字或名称
   *[sign] 表达式不完整；请补上 "{ $what }"
}
formula-unreadable = { $what ->
    [operator] 无法解析“{ $rest }”；此处需要运算符
    [term] 无法解析“{ $rest }”；此处需要数字或名称
   *[sign] 无法解析“{ $rest }”；此处需要 "{ $what }"
}
formula-no-function = 没有函数“{ $name }”；{ $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] 饱食度 { $change }
    [mood] 心情 { $change }
    [affinity] 亲密度 { $change }
   *[coins] 金币 { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = 这些日子还需要具体时间；请加上 "at"，例如 09:00
when-no-days = “{ $typed }”没有指明是哪几天；与 "at" 搭配时，请使用 day、weekday、weekend 或 mon,fri 这样的列表
when-one-way = 请用其中一种方式指定时间："in" 10m、"at" 14:30、"every" 45m 或 "every" day "at" 09:00
when-no-span = “{ $typed }”不是时段；请写成 22:00-07:00 这样的形式，或写 none
when-empty-span = 勿扰时段的起止时间相同；请指定两个不同的时间
when-no-length = “{ $typed }”不是一秒到一年之间的时长；请写成 90s、10m 或 1h30m 这样的形式
when-no-time = “{ $typed }”不是有效的时刻；请写成 14:30 这样的形式
when-no-date = “{ $typed }”不是日期和时间；请写成 "2027-01-31 09:00" 这样的形式

## How often a reminder comes

when-timer = 倒计时 { $length }
when-every = 每 { $length }
when-once = 单次
when-weekly = { $set ->
    [day] 每天 { $time }
    [weekday] 每个工作日 { $time }
    [weekend] 每周末 { $time }
   *[list] 每{ $days } { $time }
}
when-day = { $day ->
    [mon] 周一
    [tue] 周二
    [wed] 周三
    [thu] 周四
    [fri] 周五
    [sat] 周六
   *[sun] 周日
}
when-day-separator = 、

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = 文件缺失；请添加该文件，或更正名称
source-outside = “{ $path }”指向资源包之外；请把所有文件放在包内
source-too-large = 文件超过 { $limit } MiB 的上限；请缩小
source-too-many-entries = 条目数超过 50,000 的上限；请拆分
source-unpacks-too-large = 解压后超过 2 GiB 的上限；请拆分
source-bad-zip = 无法作为 zip 压缩包读取（{ $cause }）；请重新下载或打包
source-bad-7z = 无法作为 7z 压缩包读取（{ $cause }）；请重新下载或打包
source-other-archive = 这是 { $kind } 压缩包，目前只支持 zip 和 7z；请解压后使用文件夹
source-name-not-utf8 = 名称不是 UTF-8；请重命名
source-encrypted = 文件有密码保护；请解压后使用文件夹
source-unusual-compression = 压缩方式不常见；请解压后使用文件夹
source-unreadable = 无法读取（{ $cause }）；请检查文件及其权限
source-not-ordinary = 不是普通文件
source-names-guessed = 压缩包未注明文件名编码，“{ $name }”是推测的结果；如果有误，请用可选择编码的程序解压，再使用文件夹

## Pictures and colours

art-undecodable = 图片已损坏或类型未知（{ $cause }）；请重新导出为 PNG
art-too-large = 图片为 { $width } x { $height } px，超过单边 { $limit } px 的上限；请缩小
art-empty = 图片为 { $width } x { $height } px，没有可显示的内容；请重新绘制或导出
art-too-many-pixels = 加上它，资源包的图片总计超过 10 亿像素的上限；请缩小或减少图片
art-lfs-pointer = 它只是指向图片的 Git LFS 指针；请下载图片本身，或运行 `git lfs pull`
art-bad-gif = GIF 已损坏（{ $cause }）；请重新导出
art-too-many-frames = 超过每个片段 10,000 帧的上限；请删减
art-missing-frames = 实际帧数少于声明的帧数；请重新导出
art-too-long = 各帧总计超过 256 MiB 的上限；请缩小尺寸或减少帧数
art-no-colour = “{ $typed }”不是颜色；请写成 #c07236 这样的形式
art-no-palette = 调色板须为成对的颜色，例如 { $example }，或为 none
art-palette-too-long = 调色板最多有 { $limit } 对颜色；请删减

## Finding packs

find-path-not-utf8 = { $path } 不是 UTF-8，无法从中运行资源包；请重命名
find-no-path = { $path } 不存在；请检查路径
find-several = { $path } 含有多个资源包；请指定其中一个：{ $places }
find-no-pack = 在 { $path } 未找到资源包；{ $remedy }
find-other-file = { $place } 不是资源包：{ $what }
find-only-other-files = 在 { $place } 未找到资源包：{ $what }
find-inner-archive = 里面还有一个压缩包 { $name }；请解压后使用它
find-no-manifest = 压缩包中没有宠物所需的这个文件；请添加到顶层
find-it-is = { $kind ->
    [empty] 这是空文件；请重新下载
    [lfs] 这只是 Git LFS 指针；请下载文件本身，或运行 `git lfs pull`
    [live2d] 这是 Live2D 模型，只有 Live2D 自己的闭源库才能绘制；请录制成 GIF 后安装
    [spine] 这是 Spine 动画；请从 Spine 导出为 GIF 后安装
    [mmd] 这是 MikuMikuDance 文件；请在 Blender 中将模型转换为 .glb 后安装
    [model] 这是不支持的 3D 模型格式；请从 Blender 连同动画导出为 .glb 后安装
    [engine] 这是游戏引擎的包；请将其中的素材导出为 GIF 或 .glb 后安装
    [drawing] 这是绘图软件的专用文件；请将各帧导出为 PNG，再对它们使用 `perch new NAME --from`
    [video] 这是视频；请转换为 GIF 后安装
    [program] 这是程序，Perch 绝不会运行它；请寻找只含宠物的下载文件
    [picture] 这是静态图片；可用 `perch new NAME --from` 或面板的“创作”页把图片做成宠物
    [page] 这是网页，而不是网页提供的文件；请用网页上的按钮下载
   *[partial] 这是尚未下载完的文件；请等待完成，或重新下载
}
find-file-is = { $kind ->
    [live2d] { $name } 是 Live2D 模型，只有 Live2D 自己的闭源库才能绘制；请录制成 GIF 后安装
    [spine] { $name } 是 Spine 动画；请从 Spine 导出为 GIF 后安装
    [mmd] { $name } 是 MikuMikuDance 文件；请在 Blender 中将模型转换为 .glb 后安装
    [model] { $name } 是不支持的 3D 模型格式；请从 Blender 连同动画导出为 .glb 后安装
    [engine] { $name } 是游戏引擎的包；请将其中的素材导出为 GIF 或 .glb 后安装
    [drawing] { $name } 是绘图软件的专用文件；请将各帧导出为 PNG，再对它们使用 `perch new NAME --from`
    [video] { $name } 是视频；请转换为 GIF 后安装
    [program] { $name } 是程序，Perch 绝不会运行它；请寻找只含宠物的下载文件
    [picture] { $name } 是静态图片；可用 `perch new NAME --from` 或面板的“创作”页把图片做成宠物
    [page] { $name } 是网页，而不是网页提供的文件；请用网页上的按钮下载
   *[partial] { $name } 是尚未下载完的文件；请等待完成，或重新下载
}
find-id-taken = 另一个资源包已使用 ID“{ $wanted }”，因此这个改用“{ $id }”；请重命名其中一个
find-unknown = 没有资源包或文件“{ $name }”；{ $remedy }
find-not-installed = 资源包“{ $id }”未安装；请查看 `perch list`
find-rival-default = “{ $winner }”也要求作为默认，且已被采用；请去掉其中一个
find-pack-gone = { $path } 中已没有此资源包；请恢复它
find-more-errors = { $first }（另有 { $count } 个：见 perch check）

## Installing and uninstalling

install-exists = “{ $id }”已安装在 { $path }；加上 --replace 可覆盖安装
install-id-taken = 另一个资源包已使用 ID“{ $wanted }”，因此这个改用“{ $id }”
install-other-parent = { $path } 基于 { $parent }，但资源库中对应的版本与之不同；请同时指定两者，并加上 --replace
install-manifest-kept = 已保留安装过的版本；如需重新推测，请先卸载
install-in-library = { $place } 已在资源库中，编辑后会自动重新加载
install-hidden-folder = { $path } 中有 { $name }，替换时会被一并移除；请先把它移出来
install-only-files = Perch 只能安装文件和文件夹
uninstall-unknown = 未安装资源包“{ $name }”；{ $remedy }
uninstall-built-in = “{ $name }”是内置的，无法卸载；可用 `perch remove` 送走它的宠物
uninstall-link-in-trash = { $path } 只是链接，已移到回收站
uninstall-work-in-trash = { $path } 可能含有你自己的作品，已移到回收站
uninstall-borrowed = { $path } 属于其他程序；请在该程序中移除
uninstall-shared = { $path } 还含有其他资源包；请手动移除

## Sharing a pack

share-over-itself = { $path } 存放着资源包本身；请选择其他位置
share-private = { $name } 仅限自用，这类资源包不能导出
share-private-with-rights = { $name } 仅限自用（{ $rights }），这类资源包不能导出
share-does-not-fit = { $name } 无法写成 pet.ron：{ $error }
share-no-licence = 未注明许可证，别人无法得知可以如何使用
share-folder-exists = { $path } 已存在，未作改动；请换个名称

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = 另有 { $count } 个类似问题
read-line-column = 第 { $line } 行第 { $column } 列
read-line = 第 { $line } 行
read-place-of-field = { $place }（{ $path }）
read-too-many-values = 值的数量超过 1,000,000 的上限；请删减
read-encoding-guessed = 不是 UTF-8，编码是推测的（{ $encoding }）；请保存为 UTF-8，以确保文字无误
read-too-deep = 嵌套超过 { $limit } 层的上限；请减少层级
read-no-json-object = 没有 JSON 对象；请把字段写在 {"{"} 和 {"}"} 之间
read-bad-json = 这不是有效的 JSON（{ $cause }）；请检查该处的逗号、引号和括号
read-missing = 缺少此项；请添加：{ $wanted }
read-will-not-do = 此处不能用 { $found }；请改用：{ $wanted }
read-will-not-do-ignored = 此处不能用 { $found }；请改用：{ $wanted }，否则将被忽略
read-want-text = 带引号的文本
read-want-either = { $first } 或 { $second }
read-want-flag = true 或 false
read-want-boolean = 不带引号的 true 或 false
read-want-number = { $min } 到 { $max } 的数
read-want-whole-number = { $min } 到 { $max } 的整数
read-want-plain-number = { $min } 到 { $max } 的数，不带千位分隔符
read-want-vector = [x, y, z]，各数值在 { $min } 到 { $max } 之间
read-want-colour = 颜色，例如 "#c07236"
read-want-list = 写在 [ ] 中的列表
read-want-named-values = 写在 ( ) 或 {"{"} {"}"} 中的具名值
read-want-object = 写在 {"{"} {"}"} 中的对象
read-unknown-word = 无法识别，已改用“{ $word }”；{ $remedy }
read-rounded = { $number } 已按 { $rounded } 处理；请使用整数
read-out-of-range = 超出范围，已改用 { $clamped }；请使用 { $min } 到 { $max } 的数
read-misspelt-field = 未知字段，已忽略；是不是想用“{ $meant }”？
read-unknown-field = 未知字段，已忽略；{ $remedy }

## RON files

ron-no-pet = 这不是宠物；请把字段写在 ( 和 ) 之间
ron-after-end = 这段内容位于最后一个括号之后；请检查上文是否有多余的 )
ron-open-comment = 注释没有结束；请用 */ 闭合
ron-no-number = { $word } 不是数字；如果是文本，请写成 "{ $word }"
ron-no-colon = “{ $shown }”缺少冒号和值；请补上
ron-never-closed = 此括号没有闭合；请补上 { $closer }
ron-still-open = { $opened }的括号尚未闭合；请补上 { $closer }
ron-no-comma = 此处前面缺少逗号；请补上
ron-wrong-quote = 不能使用这种引号；请用英文直双引号（"）括起文本
ron-wrong-comment = 这不是注释；注释请以 // 开头
ron-ends-too-soon = 文件提前结束；请补上：{ $wanted }
ron-stranger = { $found } 不能出现在这里；此处需要：{ $wanted }
ron-want-value = 一个值
ron-want-name = 名称或 { $closer }
ron-open-text = 文本没有结束；请用 " 闭合

## XML files

xml-doctype = 含有 DOCTYPE，其中的实体不会被展开；请删除
xml-too-many-nodes = 超过 200,000 个节点的上限；请精简
xml-invalid = 这不是有效的 XML（{ $error }）；请检查该处的标签和引号，并将 < 和 & 写成 &lt; 和 &amp;
xml-ignored = 已忽略 { $key }="{ $typed }"；请使用{ $wanted }
xml-want-number = 一个数字
xml-want-pair = 两个数字，例如 64,128

## glTF files

gltf-extension = 需要扩展 { $extension }；请去掉该扩展后重新导出
gltf-missing-bones = 此 VRM 虚拟形象缺少骨骼 { $bones }；请在制作它的软件中指定后重新导出
gltf-no-motion = 此 VRM 动画没有驱动任何骨骼或表情；请连同动作重新导出
gltf-no-mesh = 不含三角面；请连同网格重新导出
gltf-zip = 这是 zip 压缩包；请在其 "path" 或 "url" 旁添加 "unzip": "*"
gltf-needs-file = 需要文件“{ $path }”：{ $cause }
gltf-too-many-seconds = 时长超过 { $most } 秒的上限；请简化
gltf-too-many-bytes = 数据超过 { $most } 字节的上限；请简化
gltf-too-many-numbers = 数值超过 { $most } 个的上限；请简化
gltf-too-many-nodes = 节点超过 { $most } 个的上限；请简化
gltf-too-many-morphs = 带动画的变形目标超过 { $most } 个的上限；请简化
gltf-too-many-joints = 蒙皮关节超过 { $most } 个的上限；请简化
gltf-too-many-triangles = 三角面超过 { $most } 个的上限；请简化
gltf-too-many-morphed = 顶点数与变形目标数的乘积超过 { $most } 的上限；请简化
gltf-too-many-vertices = 顶点超过 { $most } 个的上限；请简化
gltf-too-many-materials = 带纹理的材质超过 { $most } 个的上限；请简化
gltf-damaged = 文件已损坏，或不是 glTF 2.0（{ $cause }）；请重新导出
gltf-cause-header = 文件头有误
gltf-cause-lfs = 它只是指向模型的 Git LFS 指针
gltf-cause-no-part = 引用了不存在的部分
gltf-cause-cut-short = 数据不完整
gltf-cause-unknown-type = 部分数据的类型未知
gltf-cause-draco-misfit = Draco 数据与网格不匹配
gltf-cause-sparse-long = 部分稀疏数据过长
gltf-cause-sparse-range = 部分稀疏数据超出范围
gltf-cause-not-finite = 含有非有限数值
gltf-cause-no-node = 引用了不存在的节点
gltf-cause-circular = 某个节点是自身的祖先，或有两个父节点
gltf-cause-node-place = 某个节点的位置不是有限数值
gltf-cause-meshopt = 无法解压 meshopt 数据
gltf-cause-draco = 无法解压 Draco 数据
gltf-cause-draco-attribute = Draco 数据缺少属性
gltf-cause-no-sampler = 某个动画缺少采样器
gltf-cause-key-order = 某个动画的关键帧顺序错乱
gltf-cause-key-number = 某个动画的时间与值的数量不一致
gltf-cause-no-joint = 某个顶点使用了蒙皮中没有的关节
gltf-cause-attributes = 某个网格的各属性长度不一致
gltf-cause-no-corner = 某个三角面使用了网格中没有的顶点
gltf-cause-no-pixels = 某个纹理没有像素
gltf-cause-texture = 某个纹理：{ $error }

## The formats, and where people get packs of each

format-what-a-pack-is = 资源包是一个文件夹或 .zip、.7z、.jacky 压缩包，其中含有 pet.ron、pal.json、model.json、cast.json 或 cast.ts、desktop_pet_studio_workshop.json、Codex 的 pet.json、Shimeji 图片、DyberPet 角色，或 Jacky 皮肤的 manifest.json 或 character.json；也可以是 .vrm、.vrma、带动画的 .glb、GIF、PNG 或 WebP、Aseprite 文件、eSheep 的 animations.xml、Codex 精灵图，或创意工坊包的清单文件
format-title-perch = Perch
format-source-perch = 任何人都能在“创作”页画一只，再打包成 zip 发给你。
format-title-desk-pals = Desk Pals
format-source-desk-pals = GNOME 扩展 Desk Pals 的像素宠物。它已安装的宠物会自动列在这里。
format-title-model = 3D 模型
format-source-model = 任何带动画的 .glb 文件。Quaternius 和 Kenney 免费提供动物和人物模型。
format-title-vrm = VRM 虚拟形象
format-source-vrm = .vrm 格式的虚拟形象及 .vrma 格式的动画。可用 VRoid Studio 制作，在 VRoid Hub 分享。
format-title-workshop = 创意工坊
format-source-workshop = Desktop Pet Studio 的 Steam 创意工坊中的宠物、姿势和商店物品。
format-title-jacky = Jacky
format-source-jacky = Jacky 自家工坊中的皮肤，格式为 .jacky。
format-title-dyberpet = DyberPet
format-source-dyberpet = DyberPet 的角色，其主页列有大家制作的作品。
format-title-aseprite = Aseprite
format-source-aseprite = 任何带有 idle、walk 等标签的精灵。像素画师会在 itch.io 上分享。
format-title-codex = Codex
format-source-codex = 各大图库提供 zip 下载。Codex 和 Petdex 已安装的宠物会自动列在这里。
format-title-shimeji = Shimeji
format-source-shimeji = 画师们以压缩包形式分享，DeviantArt 上最多。下载后直接安装即可。
format-title-cast = 角色表
format-source-cast = 用 web-scumm 制作的游戏中的角色。
format-title-esheep = eSheep
format-source-esheep = 每只宠物是一个 animations.xml，位于 eSheep 源代码的 Pets 文件夹中。
format-title-animation = 动图
format-source-animation = 任何 GIF，或一整个文件夹按动作命名的 GIF，就像 vscode-pets 的 media 文件夹那样。

## Packs that cannot be used or copied

read-broken-pack = { $place } 须修复后才能使用：{ $errors }
read-only-care = { $id } 只有养成内容，没有宠物；安装后会显示在 `perch shop` 中
read-too-many-animations = 动画总数超过 { $limit } 个的上限；请删减
read-folders-too-deep = 文件夹嵌套过深，或存在循环链接
read-stray-link = 已略过此链接：它没有指向资源包内的任何内容
read-left-out = 已略过：{ $why }

## What makes a pet look wrong

review-unreachable = 这些状态只能通过 `perch pose` 进入：{ $lost }；请为它们设置 weight，或写入其他状态的 next
review-unused-clips = 没有状态显示这些片段：{ $unused }；请为它们添加状态，或将其删除
review-unused-pictures = 没有片段使用这些图片：{ $unused }；请使用它们，或移到名为 _src 的文件夹
review-opaque = 以下内容的背景不透明，会显示成方块：{ $names }；请擦除背景，并保存为带透明度的图片
review-no-pet = { $id } 不是宠物，{ $fact } 对它永远不成立；请改为判断标记
review-garbled-name = 名称“{ $name }”混杂了多种文字，像是乱码；如果有误，请将文件保存为 UTF-8
review-gap = { $clip } 相差 { $px } px
review-floating = 这些片段中脚悬在地面之上：{ $clips }；请把各片段的脚画在同一行，或更正资源包中脚的位置
review-sinking = 这些片段中脚陷入了地面：{ $clips }；请把各片段的脚画在同一行，或更正资源包中脚的位置
review-canvas = { $width } x { $height } px
review-outsize-clip = { $clip }（{ $canvas }，{ $times } 倍）
review-outsize = 宠物在这些片段中大小会变：{ $clips }；请画在 { $canvas } 的画布上，或分别设置 scale

## Fields that several formats have

read-ignored = 已忽略：{ $why }
read-same-reminder = 前面已有 ID 或内容相同的提醒，已略过此条；请为它单独指定 ID
read-add-reminder-text = 宠物要说的话
read-no-pose = 宠物没有姿势“{ $pose }”；{ $remedy }
read-want-image = PNG、GIF、PPM 或 PGM 文件
read-want-wav = WAV 文件
read-absolute-path = { $typed } 是绝对路径，指向资源包之外，其他玩家不会有这个文件；请把文件复制进来，并使用 assets/frame_01.png 这样的相对路径
read-no-folder = 找不到 { $typed }，因为 { $manifest } 旁没有文件夹“{ $folder }”；路径是相对于该文件的，请把文件夹移到那里
read-cover-too-large = 超过单边 4096 px 或总计 8,388,608 像素的上限；请缩小
read-sounds-too-large = 包内声音总计超过 32 MiB 的上限，此声音不会播放；请缩短声音
read-unplayable = { $path }：无法播放（{ $error }）；请重新导出为 16 位 WAV
read-unknown-topic = 未知话题，永远不会说出；{ $remedy }
read-topic-length = 共有 { $count } 句台词；每个话题应有 1 到 { $most } 句
read-line-length = 这句台词有 { $count } 个字符；应为 1 到 { $most } 个
read-no-placeholder = {"{"}{ $name }{"}"} 不是占位符，这句台词永远不会说出；{ $remedy }
read-only-first = 只有前 { $limit } 个有效；请删除其余的
read-hotkey-edits-text = 编辑文本时要用到 { $hotkey }；请加上 Alt，或改用 F6 之类的键
read-want-span = 以秒为单位的 [min, max]，须大于 0 且 min 在前，例如 [4, 12]
read-no-colour = 这不是颜色；请使用 "#f0c040" 或 "gold" 这样的值
read-too-many-colours = 超过 { $limit } 种颜色的上限；请删减
read-bad-colour-pair = 已跳过这对颜色；两个颜色都请写成六位，例如 "#2c1818"
read-bad-price = 无法读取价格，因此不会出售；请修正价格
read-no-id = 没有 ID 或名称，已略过；请添加一个
read-same-id = 前面已有条目使用此 ID，将被此条取代；请重命名其中一个
read-min-above-max = 它大于 max_{ $stat }，条件永远不成立；请将两者对调
read-add-trigger = 触发条件，例如 "hunger_low"

## What a clip is for: when the pet shows it

role-dance = 跳舞
role-carry = 叼着玩具
role-ceiling = 在天花板上
role-climb = 攀爬
role-land = 落地
role-fall = 下落
role-jump = 跳跃
role-held = 被拎起
role-lie = 趴下
role-sleep = 睡觉
role-sit = 坐着
role-run = 奔跑
role-walk = 行走
role-eat = 吃东西
role-beg = 饿了
role-mope = 难过
role-happy = 被抚摸
role-talk = 说话
role-wave = 招手
role-typing = 陪你打字
role-bat = 拨弄玩具
role-startle = 受惊
role-idle = 站立
role-pastime = 小动作
role-left-out = 不使用
role-sitdown = 坐下
role-standup = 起身
role-lying = 趴着

## 3D models. A key is a named pose, and a coat is another look for a base model.

model-made-from-others = （由其他片段生成）
model-cannot-change = { $path } 须修复后才能更改：{ $error }
model-over-budget = 有 { $count } 个三角面，超过 OBJ 导出的限额 { $budget }；请减面，例如使用 Blender 的“精简”（Decimate）修改器
model-all-hidden = 这会隐藏整个模型；请去掉一个节点
model-no-height = 缺少此项，动物的高度按 { $metres } 米处理；请添加
model-flat = 模型在 idle 的第一帧是扁平的；请以 +Y 朝上导出
model-no-material = glTF 中没有材质“{ $name }”；{ $remedy }
model-no-feet = 未指定脚，可能出现滑步；请指定脚底的骨骼
model-stuck-feet = 这些骨骼在行走时不向后移动，可能出现滑步；请指定脚底的骨骼
model-add-name = 菜单中显示的文字，例如 "Shiba Inu"
model-blank-name = 此项为空；请填写菜单中显示的文字
model-stays-private = 它基于仅限自用的模型，因此仍仅限自用；请删除此项
model-private-base = 此基础模型仅限自用，用在它上面的毛色也是如此
model-rights-not-private = 带有 rights 的模型仅限自用；请添加 "private": true
model-private-built-in = 仅限自用的模型不能内置；请放在你自己的资源库中
model-not-to-pass-on = 其条款不允许再分发
model-then = { $first }，再到 { $second }
model-no-key = 没有关键姿势“{ $name }”；{ $remedy }
model-no-clip = 没有片段“{ $name }”；{ $remedy }
model-too-many-entries = 数量超过 { $limit } 的上限；请删减
model-needed-clip = 缺少此项；请为它指定 glTF 中的片段：{ $remedy }
model-misspelt-clip = 宠物不会主动使用这个名称的片段；是不是想用“{ $plain }”？
model-too-many-frames = 总计 { $frames } 帧，超过此规模模型 { $most } 帧的上限；请降低 fps
model-no-animation = glTF 中没有片段“{ $typed }”；{ $remedy }
model-clip-circle = 它由自身生成，形成了循环（{ $circle }）；请让其中一个由关键姿势或 glTF 生成
model-one-way = 片段只能用一种方式生成；请从 "clip"、"key"、"blend" 和 "reverse" 中选一个
model-vain-field = 此项对这样生成的片段不起作用；请删除
model-clip-too-long = 超过 { $limit } 帧的上限；请降低 fps 或缩短片段
model-empty-part = 从这里到结尾（{ $seconds } 秒）之间没有内容；请提前起点
model-blend-ends = 混合需要两端；请指定两个片段或关键姿势，例如 ["stand", "sit"]
model-no-clip-or-key = 没有片段或关键姿势“{ $name }”；{ $remedy }
model-add-bone = 骨骼名称
model-past-the-end = glTF 的片段在 { $seconds } 秒结束，已改用该值；请调小
model-chain-too-long = 模型的继承超过 { $limit } 层的上限；请缩短继承链
model-no-parent = 此模型旁和资源库中都没有模型“{ $typed }”；{ $remedy }
model-parent-circle = “{ $typed }”又指回此模型，形成了循环；请去掉一个 "extends"
model-two-bases = “{ $first }”和“{ $second }”都是基础模型，毛色会用在前者上；请只保留一个
model-add-kind = "gltf"，毛色则用 "recolor" 或 "texture"
model-no-bone = glTF 中没有骨骼“{ $name }”；{ $remedy }
model-too-many-followers = 跟随骨骼超过 { $limit } 个的上限；请删减
model-follower-circle = 此骨骼随“{ $name }”移动，会使后者循环跟随自身；请指定腿部的骨骼
model-zero-scale = 骨骼不能缩放为零；请使用大于 0 的数
model-no-direction = 没有指向任何方向；请指定方向，例如 [0, -1, 0] 表示向下
model-nothing-to-aim = 骨骼靠第一个子骨骼确定朝向，而它没有子骨骼；请使用 "rot"
model-no-frame = 该片段没有这一帧；请使用 { $name }_0 到 { $name }_{ $last }
model-other-kind = 只有类型“{ $name }”会用到此项；请删除它，或更改类型
model-coat-needs-texture = 毛色需要带纹理的模型；纯色请使用 "colors"
model-add-coat = 毛色图片，例如 "coat.png"
model-coat-size = 尺寸为 { $width } x { $height } px；请改为 { $side } x { $side }，布局与猫的一致
model-add-ramp = ["#dark", "#light"]，即渐变的两端
model-ramp-ends = 渐变需要两端；请先写深色，再写浅色
model-reserved-action = “{ $name }”对每种动物都有专门用途；请重命名此动作及其片段
model-action-no-clip = 没有片段“{ $name }”，它永远不会被选中；{ $remedy }
model-action-no-pose = 没有其姿势所需的片段“{ $pose }”，它永远不会被选中；请添加
model-not-animated = 没有动画；请连同 idle 和 walk 动画一起导出

## Where a 3D model comes from

model-add-src = glTF 文件，例如 "model.glb"
model-no-place = 未说明去哪里查找；请提供 "path"，或 "url" 和 "hash"
model-vain-hash = 它只用于校验 "url"；请删除
model-is-blend = 须由 Blender 转换；请写成 {"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"}
model-needs-hash = 网址还需要配上哈希值；请写成 {"{"}"url": …, "hash": "sha256-…"{"}"}
model-cannot-cache = 无法保存到 { $place }（{ $error }）；请检查该文件夹
model-only-one-file = 只能读到一个文件；请使用包含全部内容的 .glb
model-add-hash = 文件的哈希值，或写 "" 让 `perch install` 告诉你
model-bad-hash = 这不是 SHA-256 哈希值；写 "" 可让 `perch install` 告诉你正确的值
model-other-hash = 未使用 { $name }，因为其哈希值是 { $hash }；如要使用，请写 "src": "{ $name }"
model-not-downloaded = 尚未下载；请对 { $folder } 运行 `perch install`，或把文件放入该文件夹
model-wrong-download = 下载内容的哈希值是 { $hash }，因此未保留；如果你信任它，请在此填写该值
model-bad-address = 只能下载 https:// 和 http:// 网址；本地文件请使用 "path"
model-cannot-download = 无法下载（{ $cause }）；请重试，或自行下载到模型的文件夹
model-download-too-large = 超过 { $limit } MiB 的上限；请使用更小的模型
model-nothing-unzipped = zip 中没有与“{ $glob }”匹配的内容；请更正 "unzip"
model-no-gltf-unzipped = 解压出的文件中没有 .glb 或 .gltf；请更正 "unzip"，或添加 "blend"
model-no-blend-unzipped = 解压出的文件中没有这个 .blend；{ $remedy }
model-blender-output = Blender 生成的文件：{ $error }
model-blender-not-allowed = 此模型须由 Blender 转换，这会在你的电脑上运行资源包中的代码；如果你信任它，请使用 `perch install --run-blender`
model-blender-cannot-unpack = 无法为 Blender 解压（{ $error }）；请检查临时文件夹
model-blender-missing = 未安装 Blender；请安装，并确保 `blender` 在 PATH 中
model-blender-cannot-run = Blender 无法转换它（{ $error }）；请检查脚本
model-blender-stopped = 运行 { $count } 分钟后已被终止
model-script-wrote-nothing = Blender 脚本没有生成 glTF；它必须导出到 "--" 之后的路径
model-script-wrote-nothing-saying = Blender 脚本没有生成 glTF（{ $said }）；它必须导出到 "--" 之后的路径
model-script-failed = Blender 脚本运行失败；它必须导出到 "--" 之后的路径
model-script-failed-saying = Blender 脚本运行失败（{ $said }）；它必须导出到 "--" 之后的路径

## Perch's own format

perch-add-state-name = 它的名称
perch-add-posture = 一种体态
perch-no-turns = 没有内容；请添加一项，例如 [(say: "Hello")]
perch-idle-action = 它什么也不做；请指定以下之一：{ $choices }
perch-span-order = 请把较短的时间写在前面，且较长的不小于 { $least }
perch-not-a-pair = 需要两个数字；请写成 (24, 39) 这样的形式
perch-too-many-entries = 数量超过 { $limit } 的上限；请删减
perch-no-frames = 没有帧；请指定一些，例如 "walk*.png"
perch-empty-row = 那里没有画任何内容；请选择有帧的行
perch-add-corner = 一个角的坐标，例如 (-10, -40)
perch-add-click-state = 点击后进入的状态
perch-condition-form = 一个条件只能判断一件事；请指定以下之一：{ $choices }
perch-add-prop-state = 道具的状态
perch-model-size = { $path }：尺寸不在 1 厘米到 50 米之间；请以米为单位导出
perch-not-in-room = 房间不能有此项；请删除此项或 room 块
perch-not-in-toy = 玩具不能有此项；请删除此项或 toy 块
perch-no-pose-to-lend = 没有可提供的姿势；请在 poses 下列出一个
perch-member-limit = 场景应有 1 到 { $limit } 个成员；请增加或删减
perch-member-id-taken = 另一个成员已使用 ID“{ $id }”；请重命名其中一个
perch-too-many-variants = 超过 { $limit } 个的上限；请删减
perch-belongs-in-rig = 带有 rig 的宠物从 rig 中读取此项；请移到那里，或将其删除
perch-no-art = 没有图像；请添加一些，例如 clips: {"{"}"idle": "idle*.png"{"}"}
perch-add-picture = 它的图片
perch-rights-need-private = 带有 rights 的宠物仅限自用；请添加 private: true
perch-no-prompt-texts = 没有内容；请添加一项，例如 {"{"}"en": "Draw it waving"{"}"}
perch-add-prompt-name = 提示词的名称
perch-too-many-frames = 资源包总计超过 200,000 帧的上限；请删减
perch-no-picture-near = 没有图片“{ $typed }”；请添加，或者是不是想用“{ $near }”？
perch-no-picture = 没有图片“{ $typed }”；请添加，或更正名称
perch-add-cell = 单帧的尺寸，例如 cell: (32, 32)
perch-cells-misfit = 精灵图为 { $x } x { $y } px，这些单元格无法恰好铺满；请更正
perch-route-goes-nowhere = 没有去向；请指定以下之一：{ $choices }
perch-add-beat = 摆动一次的秒数
perch-no-legs = 没有内容；请添加一项，例如 (by: (100, 0), seconds: 1)
perch-add-seconds = 所需时长
perch-given-twice = 出现了两次，只有这一处有效；请删除一处
perch-later-format = 此版本的 Perch 读取格式 { $format }；请更新 Perch 以运行此资源包
perch-add-weight = 权重，例如 1
perch-add-beats = 这一部分可持续的时长
perch-add-clip = 要显示的片段
perch-add-seeks = 对方提供的内容
perch-add-fate-pack = 它要变成的资源包
perch-unknown-topic = 未知话题，永远不会说出；{ $remedy }
perch-unknown-placeholder = {"{"}{ $name }{"}"} 不是占位符，这句台词永远不会说出；{ $remedy }
perch-cannot-copy-picture = 无法复制某张图片：{ $error }
perch-add-room-size = 宽度和进深（米），例如 size: (5, 5)
perch-add-walls = 地板和墙壁的 glTF
perch-piece-limit = 房间应有 1 到 { $limit } 个物件；请增加或删减
perch-piece-id-taken = 另一个物件已使用 ID“{ $id }”；请重命名其中一个
perch-too-many-blocks = 各物件的方块总计超过 { $limit } 个的上限；请合并一些
perch-add-model = glTF 文件，例如 model: "sofa.glb"
perch-model-limit = 请指定一个模型，供进食或睡觉的物件最多可指定 8 个
perch-add-spot = x 和 z 坐标（米），例如 at: (1, -2)
perch-outside-room = 位于房间之外，房间中心是 (0, 0)；请移动它，或增大房间的 size
perch-furniture-askew = 家具须与墙壁对齐；请使用 0、90、180 或 270
perch-add-block-corner = 一个角的坐标（米），例如 (0.5, 0.4, 0.3)
perch-flat-block = 方块是扁平的；请指定与 "from" 相对的角
perch-unknown-name = { $kind ->
    [cue] 没有信号“{ $typed }”；{ $remedy }
    [clip] 没有片段“{ $typed }”；{ $remedy }
    [picture-clip] 没有图片片段“{ $typed }”；{ $remedy }
   *[state] 没有状态“{ $typed }”；{ $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell 用于精灵图，而 { $path } 是文件夹；请去掉该选项
starter-cells-misfit = { $path } 为 { $width } x { $height } px，{ $cell_width } x { $cell_height } 的单元格无法恰好铺满；请更正 --cell
starter-blank-picture = { $path } 中没有画任何内容；请换一张图片
starter-no-pictures = { $place } 中没有图片；请指定含有 PNG、GIF 或 WebP 帧的文件夹
starter-all-left-out = 所有画稿都未使用；请至少为一组指定用途
starter-unusable = 无法使用这些画稿：{ $cause }
starter-row = 第 { $row } 行

## Cast files

cast-usage-sheet = 参数为精灵图名称和可选的其他姿势：human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = 参数为精灵图名称、行号和起止列号：cells('ada', 2, 1, 6)
cast-usage-mouths = 参数为文件夹和各姿势对应的行：mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = 这不是有效的条件，永远不会成立；{ $remedy }
cast-one-comparison = 此处只有 { $first } 有效；如需表示范围，请把两个条件放入 `all`
cast-not-a-pair = 需要两段文本，例如 { $example }
cast-too-many-pieces = 超过 { $limit } 个物件的上限；请拆分
cast-add-rect = 它的区域，例如 rect: [280, 300, 80, 100]
cast-bad-rect = 应为 [x, y, width, height]，边长在 1 到 2048 之间
cast-add-image = 一张图片或一组状态，例如 states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"}
cast-too-many-states = 超过 { $limit } 个状态的上限；请删减
cast-no-prop-state = 道具没有这个状态；{ $remedy }
cast-no-character = 没有名为“{ $wanted }”且有形象的角色；{ $remedy }
cast-no-pose = { $name } 没有这个姿势，改为显示 { $rest }；{ $remedy }
cast-declares-nothing = 没有声明任何内容；请添加 characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"} 或 props
cast-too-many-characters = 超过 { $limit } 个角色的上限；请拆分文件
cast-character-id-taken = 另一个角色已使用 ID“{ $id }”，已略过；请重命名其中一个
cast-add-name = 它的名字，例如 name: 'Ada'
cast-add-colour = 气泡的颜色，例如 color: '#f0c040'
cast-add-sprites = 它的姿势，例如 sprites: human('ada')，或 offscreen: true
cast-no-walk = 没有 walk 姿势，改为显示 { $rest }；请添加
cast-no-piece = 没有这个道具、热区或角色；{ $remedy }
cast-second-object = 点击没有第二个对象，此规则永远不会执行
cast-add-piece = 它所针对的物件
cast-command-skipped = 已跳过此命令；Perch 支持 { $commands }
cast-no-rest-image = 没有站立时的图片；请添加，例如 idle: ['ada/r3c3']
cast-no-idle = 没有 idle 姿势，改为显示 { $name }；请添加
cast-walk-mouths = 行走时没有口型，这些永远不会显示；请删除
cast-add-open-mouths = 张嘴的图片，例如 ['talk/t2']
cast-add-closed-mouth = 闭嘴的图片
cast-too-many-poses = 超过 { $limit } 个姿势的上限；请删减
cast-ends-early = 文件在应有{ $wanted }的位置结束了；请补上缺少的内容
cast-endless-comment = 注释没有结束；请用 */ 闭合
cast-too-many-calls = 每个文件最多调用 { $limit } 次；请拆分
cast-wanted-object = 写在 {"{"} {"}"} 中的对象
cast-wanted-member = 键值对（`key: value`）
cast-endless-text = 文本没有结束；请用相同的引号闭合
cast-wanted-plain-text = 纯文本
cast-no-image = 没有这张图片；请添加 art/{ $id }.png
cast-no-image-or-cell = 没有这张图片；请添加 art/{ $id }.png，或 art/{ $sheet }.png 中对应的单元格
cast-unexpected = 此处应为{ $wanted }，却出现了 `{ $found }`；只会读取普通的值和对 human()、cat()、cells()、mouths() 的调用，其他代码请直接写成结果
cast-wanted-equals = 等号
cast-wanted-type-end = 类型的结尾
cast-wanted-number = 数字
cast-wanted-value = 一个值
cast-wanted-comma = 逗号或“{ $close }”

## Desk Pals

pals-add-animations = 至少一个动画，例如 "walk"
pals-no-animations = 没有动画；请至少添加一个，例如 "walk"
pals-add-frames = PNG 文件名列表
pals-no-frames = 列表为空；请至少指定一个 PNG 文件
pals-too-many-frames = 共列出 { $frame_count } 帧，超过总计 { $limit } 帧的上限；请删除 { $excess } 帧
pals-not-plain-png = “{ $name }”不是单纯的 .png 文件名；请把 PNG 放在 pal.json 旁，不要放入子文件夹
pals-wrong-size = 图片为 { $width } x { $height } px，但 sprite.width 和 sprite.height 写的是 { $wanted_width } x { $wanted_height }；请调整图片尺寸，或更正这两项
pals-wrong-version = 此格式只有版本 1；请写 "format": 1
pals-add-id = ID，例如 "my-pet"
pals-add-name = 宠物的名字
pals-blank-name = 此项为空；请填写宠物的名字
pals-add-states = 至少一个带有 "move": true 的状态
pals-too-many-states = 超过 { $limit } 个的上限；请删减
pals-no-state-moves = 没有会移动的状态；请至少为一个状态添加 "move": true
pals-reserved-name = “{ $name }”是引擎保留的名称；请重命名此状态
pals-not-lowercase = 状态名须为小写；请改为“{ $name }”
pals-add-animation-name = 你的某个动画的名称
pals-no-animation = 没有动画“{ $clip }”；{ $remedy }
pals-no-state = 没有状态“{ $name }”；{ $remedy }
pals-no-weights = 这里没有权重大于 0 的状态，之后可能进入任意状态；请为其中一个设置权重
pals-missing-file = 缺少文件“{ $name }”；请添加到 pal.json 旁
pals-missing-file-near = 缺少文件“{ $name }”；请添加，或者是不是想用“{ $near }”？
pals-bad-id = ID 须由 1 到 { $limit } 个小写字母、数字和连字符组成；试试“{ $mended }”
pals-add-width = 每帧的宽度（像素）
pals-add-height = 每帧的高度（像素）

## Codex pets

codex-rows-ignored = 指定了行的动画会被忽略，改为播放标准行；请在 "frames" 中列出其单元格
codex-add-cells = 单元格编号列表，例如 [0, 1, 2]
codex-empty-cells = 这些单元格都没有图像，已略过此动画；请指定其他单元格
codex-empty-first-row = 精灵图的第一行为空；请在那里绘制 idle 帧
codex-add-number = 一个整数
codex-cells-misfit = 须恰好铺满 { $width } x { $height } px 的精灵图，且不超过 { $limit } 个单元格；请更正
codex-wrong-size = 精灵图为 { $width } x { $height } px；请改为 1536 x 1872、1536 x 2288 或相同比例，或在 "frame" 中说明
codex-wrong-version = 精灵图有 { $count } 行，已按此读取；请更正该数字

## Jacky skins

jacky-no-idle-folder = 没有为 "idle" 指定文件夹；请添加 "idle": "Idle"
jacky-missing-folder = 缺少此动画；请添加，至少要有 { $least } 个 PNG 帧
jacky-missing-flat = 缺少此动画；请添加 { $place }_0.png 和至少另外 { $more } 帧，如果皮肤使用文件夹，则删除 "type": "flat"
jacky-unused-folder = 此文件夹未被使用；是不是想用“{ $folder }”？
jacky-unknown-animation = Jacky 没有动画“{ $name }”，已忽略；{ $remedy }
jacky-frame-skipped = 已跳过此帧：{ $error }
jacky-add-avatar = avatar 及其 animationData
jacky-add-rows = 每行对应的条目
jacky-too-few-cells = 精灵图只有 { $columns } x { $rows } 个单元格，缺少部分帧；请将两者一起重新导出
jacky-no-idle-row = 没有至少含 { $least } 帧的 "idle" 行；请添加，或在 state_map 中指定其他行
jacky-small-sheet = { $typed } 小于单帧的 { $width } x { $height } px；请更正 avatar 的 width 和 height
jacky-outside-skin = 写在这里会被忽略；请移入 "skin" 块
jacky-not-a-skin = 这是“{ $kind }”包，只有皮肤才能当宠物；如果是皮肤，请写 "skin"
jacky-unknown-type = 不支持“{ $kind }”类型的皮肤；请把图像切成 PNG 帧，每个动画一个文件夹（如 Idle），并删除此字段
jacky-too-few-frames = 只有 { $count } 个 PNG 帧，而动画至少需要 { $least } 帧；请再添加 { $more } 帧

## Shimeji

shimeji-wrong-root = 这不是 Shimeji 配置；根元素必须是 Mascot
shimeji-circle = 这些动作循环引用：{ $circle }；如需重复，请使用 Loop="true"
shimeji-too-many-parts = 动作超过 20,000 个部分、{ $limit } 层的上限；请简化
shimeji-silent = { $typed } 不会发声：{ $error }
shimeji-missing-sound = 文件缺失；请放入 sound 文件夹
shimeji-unplayable-sound = 无法播放（{ $error }）；请重新导出为 16 位 WAV
shimeji-too-many-behaviours = 超过 1,000 个行为的上限；请删减
shimeji-behaviour-twice = 已有行为“{ $name }”，这一个已被忽略；请重命名
shimeji-behaviours-skipped = Perch 从不移动你的窗口，也不执行 { $classes }，因此跳过了这些行为：{ $skipped }
shimeji-stray-element = 这个 { $element } 不应出现在这里，已忽略；请删除
shimeji-no-images = 它指定的图片都不在此文件夹中（{ $missing }）；请添加
shimeji-no-pose = 没有带 Image 的 Pose；请添加
shimeji-unreadable-info = 无法读取，因此没有署名信息；请修复或删除
shimeji-script-left-out = 已略过“{ $script }”：{ $error }
shimeji-parameter-circle = 其参数互相定义；请为其中一个指定数值
shimeji-no-action = 没有动作“{ $name }”，已略过依赖它的内容；请添加
shimeji-no-action-near = 没有动作“{ $name }”，已略过依赖它的内容；是不是想用“{ $near }”？
shimeji-lone-file = 已忽略，改用标准行为；请在它旁边添加 { $lacking }
shimeji-sounds-left-out = 总计超过 32 MiB 的上限，已略过 { $count } 个声音；请缩短声音
shimeji-missing-images = 此文件夹缺少 { $count } 张图片，宠物将不使用它们；请添加 { $missing }

## eSheep

esheep-too-many-animations = 超过 1,000 个动画的上限；请删减
esheep-no-id = 此动画没有自己的 ID，已略过；请指定一个
esheep-no-animations = 没有含帧的动画；请在 <animations> 下添加
esheep-bad-frame = 已略过此帧；请使用 0 到 { $last } 的图块编号
esheep-no-frames = 此动画没有帧，已略过；请在其 <sequence> 中添加
esheep-silent = 此声音不会播放（{ $error }）；请重新编码为 MP3
esheep-sounds-too-large = 总计超过 32 MiB 的上限，此声音不会播放；请缩短声音
esheep-no-picture = 没有图片；请添加含 <tilesx>、<tilesy> 和 <png> 的 <image>
esheep-not-base64 = <png> 不是 base64（{ $error }）；请重新编码精灵图
esheep-bad-tiles = <{ $key }> 须为 1 到 { $most } 的图块数；请更正
esheep-no-sound = 没有声音
esheep-unknown-name = 无法识别“{ $name }”；{ $remedy }
esheep-taken-as-zero = “{ $expression }”已按 0 处理：{ $error }
esheep-no-animation = 没有动画 { $id }，已略过此项；请指定其他动画的 ID
esheep-unknown-place = 未知位置，已略过此条目；{ $remedy }

## DyberPet

dyberpet-add-default = 站立时的动作，例如 "default"
dyberpet-add-acts = 动作列表
dyberpet-no-act = act_conf.json 中没有动作“{ $name }”；{ $remedy }
dyberpet-add-images = 图片名称的前缀
dyberpet-no-pictures = 没有这些图片；请添加 { $folder }/{ $prefix }_0.png

## Aseprite

aseprite-damaged = 文件已损坏，或不是 Aseprite 文件；请在 Aseprite 中重新保存
aseprite-tilemap = 含有瓦片地图图层；请转换为普通图层，或导出精灵图及其 JSON
aseprite-add-frames = 帧数据，重新导出精灵图及其 JSON 即可
aseprite-add-pixels = 像素数
aseprite-outside-sheet = 位于 { $width } x { $height } px 的精灵图之外；请将两者一起重新导出
aseprite-frames-and-tags = 至少要有一帧，且标签不超过 { $limit } 个；请在 Aseprite 中更正
aseprite-bad-tag = 此标签含有精灵中不存在的帧，已略过；请在 Aseprite 中更正
aseprite-add-frame-number = 帧编号

## Workshop packages

workshop-six-panels = 这像是含六帧的精灵图，会被整张显示；请将每帧单独存为 PNG，或使用 GIF
workshop-empty-prompt = 没有文本，已略过；请在 "en" 或其他语言下添加
workshop-no-art = 所有姿势都没有图像；请添加 "idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"}
workshop-nameless-pose = 没有自己的名称，已略过；请重命名
workshop-no-idle = 它没有图像或已禁用，宠物休息时将使用“{ $key }”；请为它添加 animation_paths
workshop-movement-ignored = “{ $key }”姿势随宠物本身移动，此项已忽略；请用于其他名称的姿势
workshop-no-frames = 没有帧，宠物在此姿势下会保持原样；请列出它的帧
workshop-movement-off = 缺少此项，宠物不会移动；请添加 "enabled": true
workshop-no-steps = 没有步骤的序列不会移动；请添加一步，例如 {"{"}"dx": 100{"}"}
workshop-gravity-on = 此项已开启，移到空中可能会变成下落；请添加 "gravity": false
workshop-violent-shake = { $across } px 的抖动看起来像瞬移；请使用 4 到 16
workshop-too-far = { $across } px 对多数屏幕来说太远，宠物会在边缘停下；请使用小于 { $limit } 的值
workshop-add-config = 宠物的 "pet_config.json"
workshop-blank-config = 此项为空；请指定宠物的 "pet_config.json"
workshop-changed = { $path } 在读取时发生了变化；请重试
workshop-cannot-draw = 无法绘制 { $name }：{ $error }
workshop-add-type = "type": "pose"、"pet" 或 "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

pack-cat = 猫咪
pack-sheep = 绵羊
pack-marmalade = 大橘
pack-patches = 花花
pack-cocoa = 可可
pack-frost = 雪球
pack-smoke = 灰灰
pack-domino = 墨点
pack-biscuit = 饼干
pack-crumpet = 松饼
pack-pip = 皮皮
pack-prince-pip = 皮皮王子
pack-a-ginger-tabby-who-supervises-your-work = 一只给你当监工的橘猫，才没有喜欢你呢。
pack-a-woolly-minded-philosopher-who-suspects-that = 一位满脑袋羊毛的哲学家，怀疑世间万物多半是草。
pack-a-frog-with-plenty-to-say-he = 一只话很多的青蛙，坚决否认自己是王子。

pack-animals = 动物
pack-coats = 毛色

pack-ball = 皮球
pack-a-rubber-ball-throw-it-and-a = 一个小皮球。扔出去，宠物就会捡回来。
pack-box = 纸箱
pack-a-cardboard-box-to-be-pushed-stacked = 一个纸箱，能推、能叠，还能坐进去。
pack-feather = 羽毛
pack-a-feather-that-dangles-from-the-pointer = 挂在指针上的羽毛，等着被悄悄靠近、一把扑住。
pack-yarn = 毛线
pack-a-ball-of-yarn-to-be-batted = 一团毛线，可以拨来拨去。

pack-den = 温馨小屋
pack-a-living-room-with-a-sofa-a = 一间客厅，有沙发、猫爬架和洒满阳光的窗台。
pack-bowl-and-bed = 食盆和小窝
pack-click-the-bowl-to-serve-a-meal = 点食盆就开饭，点小窝就叫宠物来睡觉。
pack-bowl = 食盆
pack-bowl-empty = 空食盆
pack-bowl-half = 半满的食盆
pack-bowl-full = 装满的食盆
pack-cat-tree = 猫爬架
pack-sofa = 沙发
pack-windowsill = 窗台
pack-table = 桌子
pack-bed = 小窝
pack-armchair = 扶手椅
pack-lamp = 灯
pack-bookcase = 书架
pack-plant = 绿植
pack-made = 整整齐齐
pack-rumpled = 乱糟糟
pack-empty = 空空的
pack-half = 剩一半
pack-full = 满满的

pack-walk = 散步
pack-idle = 发呆
pack-sit = 坐下
pack-sleep = 睡觉
pack-groom = 舔毛
pack-stretch = 伸懒腰
pack-happy = 开心
pack-climb-screen = 爬屏幕
pack-climb-window = 爬窗口
pack-graze = 吃草
pack-puff = 鼓起来
pack-front = 正面
pack-back = 背面
pack-talk = 说话
pack-point = 指一指
pack-use = 使用
pack-seated = 坐着
pack-wave = 招手
pack-stand = 站立
pack-lie = 趴下
pack-shake = 抖抖毛
pack-purr = 呼噜
pack-sitpurr = 坐着呼噜
pack-liepurr = 趴着呼噜
pack-sniff = 闻一闻
pack-bow = 鞠躬

pack-the-pantry = 小卖部
pack-perch-s-own-food-gifts-and-odd = Perch 自带的食物、礼物和零工。
pack-kibble = 干粮
pack-plain-cheap-and-always-there = 朴实、便宜、从不缺席。
pack-crunch-crunch = 咔嚓，咔嚓。
pack-that-fills-a-gap = 总算垫了垫肚子。
pack-fish-biscuit = 小鱼饼干
pack-a-small-treat-between-meals = 两餐之间的小零嘴。
pack-is-there-another = 还有吗？
pack-crumbs-everywhere-worth-it = 掉了一地渣。值了。
pack-apple = 苹果
pack-crisp-and-good-for-a-pet = 又脆又有营养。
pack-juicy = 好多汁！
pack-i-will-hide-the-core-somewhere = 我要找个地方把果核藏起来。
pack-sardine = 沙丁鱼
pack-gone-in-one-bite = 一口就没。
pack-fish-for-me = 鱼！给我的吗？
pack-you-always-know-what-i-like = 还是你最懂我。
pack-stew = 炖菜
pack-a-whole-warm-dinner = 一顿热乎乎的大餐。
pack-warm-all-the-way-down = 一路暖到肚子里。
pack-nobody-makes-it-like-you-do = 谁做的都没你做的香。
pack-berry-cake = 莓果蛋糕
pack-for-a-day-worth-marking = 献给值得纪念的日子。
pack-is-it-my-birthday = 今天是我生日吗？
pack-i-saved-you-the-berry-nearly = 莓果给你留下了。就差一点点。
pack-ball-of-yarn = 毛线球
pack-it-will-be-everywhere-by-evening = 不到天黑就会缠得满屋都是。
pack-it-moved-i-saw-it-move = 它动了！我看见它动了！
pack-feather-wand = 羽毛逗猫棒
pack-impossible-to-ignore = 想不理它都难。
pack-got-it-no-got-it = 抓到了！没有。抓到了！
pack-again-with-you-it-never-gets-old = 再来！和你玩多久都不腻。
pack-soft-brush = 软毛刷
pack-a-good-long-brushing = 舒舒服服梳个够。
pack-a-little-to-the-left-please = 麻烦再往左一点。
pack-i-could-stay-like-this-all-day = 我能这样待一整天。
pack-blanket = 小毯子
pack-just-the-size-for-one-pet = 刚好裹住一只宠物。
pack-mine-now = 现在归我啦。
pack-it-smells-of-you = 上面有你的味道。
pack-seashell = 海螺
pack-the-sea-is-still-in-it = 里面还装着大海。
pack-i-can-hear-the-sea = 我听见大海啦！
pack-star-in-a-jar = 瓶中星
pack-it-hums-a-little-at-night = 夜里会轻轻哼歌。
pack-you-caught-a-star-for-me = 你摘了一颗星星。是给我的。

pack-cursor-chaser = 光标追踪员
pack-someone-has-to-keep-an-eye-on = 总得有谁盯着它。
pack-the-cursor-is-accounted-for = 报告，光标没跑丢。
pack-icon-duster = 图标除尘员
pack-every-corner-of-every-icon = 每个图标的边边角角都不放过。
pack-not-a-speck-left-achoo = 一粒灰都不剩。阿嚏！
pack-window-washer = 窗口清洁工
pack-all-of-them-even-the-minimised = 全都要擦，最小化的也算。
pack-you-can-see-right-through-them-now = 现在都擦成透明的啦。
pack-keyboard-warmer = 键盘保暖员
pack-mostly-lying-down = 主要工作是趴着。
pack-your-keys-are-toasty = 键盘给你焐热啦。
pack-bug-hunter = 捉虫猎手
pack-demanding-and-well-paid = 活儿累，但钱多。
pack-caught-three-released-one = 抓了三只，放生一只。
pack-night-watch = 守夜员
pack-a-long-quiet-shift = 漫长又安静的一班岗。
pack-nothing-to-report-and-i-reported-it = 报告：没什么要报告的。

pack-is-there-anything-to-eat = 有吃的吗？
pack-my-tummy-feels-very-empty = 肚子里空荡荡的。
pack-a-snack-would-be-nice = 要是有点零食就好了。
pack-that-rumble-was-me = 刚才那声咕噜是我。
pack-i-keep-thinking-about-stew = 满脑子都是炖菜。
pack-i-have-room-for-a-meal-lots = 肚子还装得下一顿饭。绰绰有余。
pack-even-plain-kibble-sounds-like-a-feast = 现在连干粮都像大餐。
pack-i-am-running-on-crumbs = 全靠一点饼干渣撑着了。
pack-i-could-do-with-a-pat = 想要摸摸头。
pack-it-is-a-grey-sort-of-day = 今天有点灰蒙蒙的。
pack-i-am-not-quite-myself = 我有点不在状态。
pack-my-bounce-has-gone-missing = 蹦跶不起来了。
pack-a-little-company-would-help = 陪我一会儿就会好些。
pack-everything-feels-a-bit-uphill = 干什么都有点费劲。
pack-i-have-a-small-cloud-over-me = 我头顶飘着一朵小乌云。
pack-just-a-sigh-it-had-to-go = 只是叹口气。总不能一直憋着。
pack-there-you-are = 你来啦！
pack-i-kept-your-place-for-you = 我帮你占着位子呢。
pack-oh-good-it-is-you = 太好了，是你呀。
pack-together-again-that-is-better = 又在一起啦。这才对嘛。
pack-i-was-hoping-you-would-come = 正盼着你来呢。
pack-hello-i-saved-up-some-gladness = 你好呀！我攒了好多开心等你。
pack-the-desktop-is-not-the-same-without = 你不在，桌面都不像样了。
pack-my-favourite-face = 是我最喜欢的那张脸！
pack-look-what-i-found-under-a-window = 看我在窗口底下找到了什么！
pack-coins-they-were-behind-an-icon = 金币！就藏在图标后面。
pack-something-shiny-and-it-is-for-us = 亮晶晶的，归咱们啦。
pack-the-corner-of-the-screen-had-change = 屏幕角落里有零钱。
pack-finders-keepers-well-finders-sharers = 谁捡到归谁。好吧，见者有份。
pack-a-good-mood-and-loose-change-what = 心情好，还捡到钱。真走运！
pack-i-shook-a-folder-and-these-fell = 我抖了抖文件夹，就掉出了这些。
pack-five-coins-only-slightly-dusty = 五枚金币，只沾了一点点灰。
pack-that-gave-me-an-appetite = 这一忙，胃口都开了。
pack-job-done-is-there-a-meal-in = 活儿干完了。管饭吗？
pack-earning-is-hungry-business = 赚钱真容易饿。
pack-i-thought-about-food-for-the-whole = 最后那会儿我光想着吃了。
pack-wages-are-nice-but-i-cannot-chew = 工钱是好，可惜啃不动。
pack-all-that-effort-has-left-a-gap = 忙了半天，肚子都瘪了。
pack-clocking-off-and-ready-for-a-bite = 下班啦，准备开饭。
pack-i-believe-i-have-earned-a-snack = 我觉得该奖励我一份零食。
pack-i-could-not-eat-another-bite = 一口也吃不下啦。
pack-full-to-the-brim = 都撑到嗓子眼了。
pack-there-is-no-room-left-even-for = 连蛋糕都没地方装了。
pack-i-feel-pleasantly-round = 圆滚滚的，真舒服。
pack-my-tummy-is-closed-until-further-notice = 肚子暂停营业，恢复时间另行通知。
pack-so-this-is-what-plenty-feels-like = 原来这就叫富足啊。
pack-not-one-crumb-more-would-fit = 一粒渣也塞不下了。
pack-i-may-have-to-be-rolled-from = 接下来我可能得滚着走了。
pack-life-is-good-up-here = 这上面的小日子真不错。
pack-no-complaints-at-all = 没什么可挑剔的。
pack-fed-and-happy-that-is-the-whole = 吃饱，开心。别无所求。
pack-i-would-not-change-a-pixel = 一个像素都不想改。
pack-i-feel-like-humming = 好想哼首小曲。
pack-if-i-had-a-diary-this-would = 要是我写日记，今天得画颗星。
pack-everything-is-just-the-right-size = 一切都刚刚好。
pack-i-tried-to-think-of-a-worry = 想找件烦心事，愣是没找着。
pack-you-are-my-favourite-person = 我最喜欢你啦。
pack-i-like-it-when-you-are-here = 有你在真好。
pack-of-all-the-desktops-i-am-glad = 世上那么多桌面，幸好来了你这儿。
pack-we-make-a-good-pair-you-and = 咱俩真是好搭档。
pack-i-would-pick-you-every-time = 再选多少次，我都选你。
pack-you-take-such-good-care-of-me = 你把我照顾得真好。
pack-i-am-on-your-side-whatever-it = 不管什么事，我都站你这边。
pack-nothing-needed-i-am-just-fond-of = 没什么事，就是喜欢你。
pack-not-hungry-yet-just-thinking-about-it = 还不饿，就是先想想。
pack-i-could-eat-i-could-also-wait = 现在吃也行，等等也行。
pack-i-wonder-what-the-next-meal-will = 下一顿会吃什么呢？
pack-there-is-a-biscuit-sized-space-opening = 肚子里刚腾出一块饼干的位置。
pack-no-hurry-but-i-do-remember-where = 不着急，不过我记得商店在哪儿。
pack-apple-or-stew-purely-as-a-question = 苹果还是炖菜？我就随便问问。
pack-my-tummy-has-cleared-its-throat = 我的肚子清了清嗓子。
pack-i-am-planning-my-next-snack-in = 我正在认真规划下一顿零食。

## What the pets say. Each line is one remark, and a language may have more or fewer than English.

# The cat: a pompous boss who will not admit to being fond of you.
lines-cat =
    .random =
        你忙你的，本座负责监督。
        方案看过了，含猫量不足。
        这个会，明明睡一觉就能解决。
        没跟着你。这叫下基层。
        九条命，拨一条陪你。别多想。
        本座简单讲两句：喵，喵。
        上班可以摸鱼。摸到了要上交。
        别人画饼，本座只画小鱼干。
        加薪批了。枯叶一片，省着点花。
        那个小红点，至今在逃。
        活儿都派下去了。可把本座累坏了。
        组织架构图？看本座的照片就行。
        有意见请投纸箱。本座正睡在里面。
        干得不错。这话本座没说过。
        文件上有猫毛，就算盖过章了。
        本座从不犯错，只开先例。
        吸尘器有事，请找本座的律师。
        你的岗位很稳。别人不会开罐头。
        沙发没抓坏，那叫结构优化。
        问题摆上桌面了。然后推下去了。
        大橘为重，这是公司的方针。
        报销：金枪鱼一条。事由：领导辛苦。
        十二生肖没有猫？是本座婉拒了。
        数据线被咬一案，由本座亲自调查。
        这不是胖，是说话有分量。
        待在你旁边，纯粹因为信号好。
        三脚猫？本座四脚俱全，持证上岗。
        老虎那点本事，还是本座培训的。
        特此通知：喵。收到请回复。
        谁欺负你了？本座去约谈那双脚踝。
    .user =
        { $user }，经研究决定，跟你续约。
        没想你，{ $user }。只是在记考勤。
    .time =
        记入纪要：{ $time }，本座醒着。
        现在是 { $time }。本座批的。
    .night =
        { $time }。总算到正经办公时间了。
        本座陪你一会儿。出于安保需要。
    .font =
        { $font }，准了。那个 Q 有尾巴。
        本座的回忆录，就用 { $font } 印。
    .theme =
        { $theme }主题，很衬本座的花纹。
        { $theme }模式下，毛照掉不误。
    .screen =
        { $res }，每个像素都在本座名下。
        屏幕 { $monitors } 块，归本座的 { $monitors } 块。
    .app =
        { $app }，准用。下不为例。
        { $app } 会开罐头吗？那要它何用？
    .title =
        “{ $title }”。已阅。
        “{ $title }”。提到本座了吗？
    .windows =
        { $n } 个窗口，一只鸟都没有。
        { $n } 个窗口。部门又壮大了。
    .fullscreen =
        { $app } 独占整张床。有魄力。
        本座就静静地监督。
    .window-opened =
        { $app } 有预约吗？
        分公司开张，本座来剪个彩。
    .window-closed =
        本座正要坐那儿。
        不是本座推的。你什么也没看见。
    .pet =
        { $pet } 是本座带的实习生。
        { $pet } 有前途，尤其是午睡方面。
        本座比 { $pet } 高一级。按胡子算。
        本座挺中意 { $pet }。注意保密。
    .joined =
        本座不记得招过 { $pet }。
        进来吧，{ $pet }。暖和的工位有主了。
    .left =
        { $pet } 走了。眼里进了根毛而已。
        又只剩你我了。倒也……凑合。
    .speed-up =
        让一让，午睡要迟到了。
        这不叫跑酷，叫加急办理。
    .speed-down =
        这才是领导该有的步伐。
        急什么，正在走流程。
    .bigger =
        升职了。早该如此。
        通知后勤，换个大纸箱。
    .smaller =
        浓缩的都是权威。
        预算缩水了。懂了。
    .mouse-fast =
        本座才不追。你再晃一下。
        走廊里禁止奔跑。
    .mouse-idle =
        鼠标不动了。算本座的业绩。
        谁给鼠标批的假？
    .mouse-click =
        对，按住它！咳……你继续。
        谁敲门？本座在开会。
    .mouse-near =
        准你上前。
        只许摸一下。没人看就两下。
        是来谈加薪的？
        本座还有点空，长话短说。
    .pickup =
        成何体统！
        在半空中，本座也是领导。
        当心，这身皮草是定制的。
        放本座下来。过一会儿再放。
    .drop =
        嗯，本座就在这站下。
        三星。手还算暖和。
        本来就要来这儿视察。
        毛又得从头舔一遍。
    .land =
        一切尽在掌握。
        地板验收合格。
        刚才那段，掐了别播。
        谁挪的地面？给本座查。
    .hug =
        准你继续。
        不是呼噜，是电脑风扇。
        后面的会，全推了。
        呼噜……刚才是口误。
    .jump =
        去见见高层。
        看好了，只示范一次。
        重力是管员工的。
        电话先别接进来。
    .asleep =
        唔……小鱼干……
        ……散会……
    .hungry =
        碗见底了。召开紧急会议。
        { $time }。据本座测算，该开饭了。
    .sad =
        没难过。只是暂时不在工位。
        这时候有人来摸，本座不予追究。
    .working =
        本座亲自干活。不许外传。
        想找个下属交办，一看只有自己。
    .full =
        不了，刚应酬回来。
        先存档，回头再议。
    .fetched =
        你掉的。下次注意。
        这不叫捡球，叫追回资产。
    .no-way =
        经研究，本座从没想要过它。
        这事不归本部门管。
    .tired =
        现在是法定休息时间。
        你去捡，本座把关。
    .welcome =
        哦，你出去过？本座可没守着门。
        迟到，记一笔。过来吧。
    .morning =
        早。今日第一项议程：早饭。
        铲屎的同事，早。
    .found =
        沙发底下找的。算你的年终奖。
        分红。记得花在本座身上。
    .trick =
        新技能到岗。此处应有掌声。
        不是演给你看的。看见了吧？
    .broke =
        账上没钱了？也罢，本座去挣。
        小金库空了。本座愿意……上班。

# The sheep: a slow, gentle philosopher whose thoughts all end in grass.
lines-sheep =
    .random =
        我嚼，故我在。
        天空会不会是一片害羞的草地呢？
        刚才有个想法，它吃草去了。
        云，是想开了的羊吧。
        到哪儿算我，从哪儿起算毛衣呢？
        咩。这个观点，改天再展开。
        我跟着心走，它去吃午饭了。
        干草，是有故事的草呀。
        我没迷路，只是分布得比较广。
        我有四个胃，个个都喜欢你。
        青苔，是草在说悄悄话。
        草可草，非常草。
        刚才什么也没发生。真好呀。
        我试过数自己。那一觉真香。
        羊毛出在羊身上。我想了一下午。
        三羊行，必有好草焉。
        离离原上草……这诗真下饭。
        世上本没有路，是我吃出来的。
        是我梦见了草，还是草梦见了我？
        小山坡，是草地冒出的一个念头。
        我认识一个稻草人，特别会倾听。
        我在写书。封面已经吃完了。
        我喜欢水洼，里面总有一只羊。
        树，是忘了停下来的草。
        风吹草低，就看见我了。
        不能吃的东西里，我最喜欢你。
        彩虹里有一条，看着挺好吃。
        好马不吃回头草。那都留给我吧。
        吾日三省吾身：早饭，午饭，晚饭。
        两个就算一群了。你要来吗？
    .user =
        { $user }，你不是草，我也喜欢你。
        { $user }，真适合做草原的名字。
    .time =
        { $time }，在上一口和下一口之间。
        钟说是 { $time }，我觉得是现在。
    .night =
        睡不着就数我吧，我慢慢走。
        { $time }。天黑了，草还绿吗？
    .font =
        { $font } 的笔画，看着好嫩呀。
        用 { $font } 写“草”，会更香吗？
    .theme =
        今天的草地是{ $theme }的，适合想事情。
        { $theme }，也许是绿色的一种。
    .screen =
        { $res }，我才尝了个边儿。
        数你的屏幕，数到 { $monitors } 就困了。
    .app =
        { $app } 是一种草吗？
        子非 { $app }，安知它不想吃草？
    .title =
        “{ $title }”。很有道理呀。
        “{ $title }”。容我慢慢反刍。
    .windows =
        { $n } 个窗口，好乖的一群呀。
        开了 { $n } 扇窗，怎么没有风呢？
    .fullscreen =
        原来万物皆是 { $app }。
        { $app } 从羊圈里跑出来啦。
    .window-opened =
        呀，{ $app } 发芽了。
        一片新草场。有盼头。
    .window-closed =
        不怕，{ $app } 春风吹又生。
        哎呀，是我吃掉的吗？
    .pet =
        从本质上说，{ $pet } 也是羊。
        { $pet } 不是草。我问过了。
        { $pet } 去哪儿我去哪儿。习惯了。
        我和 { $pet } 合伙发了一会儿呆。
    .joined =
        你好，{ $pet }。我们是一群了。
        { $pet }！我正打算想象你呢。
    .left =
        空气里缺了一块，是 { $pet } 的形状。
        我给 { $pet } 留点草。尽量留。
    .speed-up =
        腿先走了，我随后就到。
        还没想好为什么去，就到了。
    .speed-down =
        啊，想法总算跟上来了。
        慢慢来，草又不会跑。
    .bigger =
        我大概能上天气预报了。
        又能多织三条围巾啦。
    .smaller =
        谁用热水洗我了？
        羊少了，咩没少。
    .mouse-fast =
        小箭头准是看见苜蓿了。
        它在躲什么？我们也要跑吗？
    .mouse-idle =
        嘘，箭头在吃草。
        箭头好像悟了。
    .mouse-click =
        有蛐蛐！附近一定有草。
        你平时是这样嚼东西的呀？
    .mouse-near =
        你好呀，尖尖的小鸟。
        不是草。不过也欢迎。
        你是来放羊的吗？好呀。
        你在指什么？哦，是我。
    .pickup =
        我就知道，我是一朵云。
        咦，地面散步去了。
        这就是顺手牵羊吗？
        到剪毛的日子了？
    .drop =
        原来雨是这种心情。
        这里和那里，还挺像的。
        我还是出发时的那只羊吗？
        既来之，则吃之。
    .land =
        噗。
        大地是存在的。我有证据了。
        所以我才把枕头穿在身上。
        重力说得很有道理。
    .hug =
        是纯羊毛的哦。
        啊，这就是羊生的意义。
        薅一点也没关系的。
        快赶上苜蓿那么好了。
    .jump =
        一定是有人在数我。
        想象这里有道栅栏。走啦。
        暂时当一下云。
        我跳，故我……哎呀。
    .asleep =
        唔……苜蓿……
        ……一只羊……是我……
    .hungry =
        四个胃提出了同一个问题。
        我在参悟“空”。用肚子。
    .sad =
        今天我是要下雨的那种云。
        毛好沉呀。摸一摸会变轻吗？
    .working =
        原来上班和站着差不多。
        金币不能吃。我再确认一下。
    .full =
        谢谢，上一顿还在嚼呢。
        让它再长一会儿吧。
    .fetched =
        不是草。我尝了两遍。
        既然想要，为什么扔呢？真深奥。
    .no-way =
        有些球，只可远观。
        我想了想，所以不去了。
    .tired =
        这身毛，不是为跑步长的。
        不如我们一起凝视这个球吧。
    .welcome =
        你回来了。原来看不见时你也在。
        羊群又齐了。
    .morning =
        早呀。一日之计在于草。
        又是一天。是谁一直往这儿寄呢？
    .found =
        在我毛里找到的，也许是你的。
        捡到金币了。没什么味道。
    .trick =
        原来羊还能这样呀。
        我用全身想出了一个主意。
    .broke =
        没金币了？我去挣点草钱吧。
        钱是身外之物。我去身外挣一点。

# The frog: a chatterbox who keeps letting slip that he was a prince.
lines-frog =
    .random =
        我以前有个池塘。还是这儿采光好。
        呱。这声算送你的。
        再说最后一遍，我真不是王子。
        头上不是王冠印，是瓶盖硌的。
        我家兄弟姐妹四千个，就数我能聊。
        哪有什么城堡，就一带护城河的小院。
        长话短说……不行，短不了。
        有回我嗓子哑了，全池塘放假一天。
        小蝌蚪找妈妈？我直接问的侍卫。
        本王……本、本来想说什么来着？
        听取蛙声一片？那一片都是我。
        一只青蛙一张嘴，哪儿够用啊！
        我不是坐井观天，是微服……是路过。
        我用皮肤喝水，一点不耽误说话。
        我说到哪儿了？算了，从头说。
        蜗牛给我讲故事，开头还没讲完呢。
        我试过不说话。这事我得跟你细说。
        金币上的头像，纯属撞脸。
        我跟女巫早和好了。啊？什么女巫？
        我天天写日记，就是字全洇了。
        我真喜欢你，你从来没想吞我。
        我父王……我父亲姓王！
        你要是当青蛙，肯定顶呱呱。
        想吃天鹅肉的是我远房亲戚。
        都叫我话痨。这事说来话长……
        御花园的蚊子最肥。我听说的。
        谁说我是田鸡？我连打鸣都不会。
        垫二十层荷叶，我也嫌豌豆硌。
        尾巴说没就没，连个招呼都不打！
        欲知后事如何……别走，我这就说！
    .user =
        { $user }！这名字呱起来真顺口。
        { $user }，平身。抱歉，说顺嘴了。
    .time =
        { $time }！正是聊天的好时候。
        { $time } 了，我依然不是王子。
    .night =
        { $time }，这会儿嗓子最亮。
        白鹭都睡了，咱们敞开聊。
    .font =
        { $font } 的逗号，真像我的满月照。
        我的诏书就用 { $font }。我是说明信片。
    .theme =
        { $theme }主题，衬得我水灵灵的。
        我有过一片{ $theme }荷叶。想听吗？
    .screen =
        { $res }，愣是一滴水都没有。
        我数过了，桌上有 { $monitors } 个池塘。
    .app =
        这就是 { $app } 啊。水深不深？
        { $app } 里有虫吗？我就问问菜单。
    .title =
        “{ $title }”！这让我想起个故事。
        “{ $title }”。里面没王子吧？
    .windows =
        { $n } 片荷叶！好气派的池塘。
        { $n } 扇窗！当年宫里……我哪知道。
    .fullscreen =
        { $app } 涨潮啦！
        为了 { $app }，我这就安静。快了。
    .window-opened =
        { $app } 冒泡啦！
        来新听众了！
    .window-closed =
        我跟 { $app } 还没说完呢！
        怎么总在最精彩的地方走？
    .pet =
        嗨，{ $pet }！你会蛙泳吗？
        { $pet } 真会捧哏，一声不吭的。
        { $pet }，免礼免礼。
        我查过了，{ $pet } 不是白鹭。
    .joined =
        { $pet }！我的故事你还一个没听过！
        你好，{ $pet }。别信传言，我就是青蛙。
    .left =
        { $pet }，路上当心白鹭！
        { $pet } 要错过大结局了。
    .speed-up =
        腿总算跟上嘴了！
        八百里加急，让一让！
    .speed-down =
        这步子有皇家风范。我猜的。
        正好，路上多聊会儿。
    .bigger =
        我可算成牛蛙了！
        这回轮到白鹭发愁了。
    .smaller =
        这是要变回蝌蚪？
        一把汤勺就够我泡澡了。
    .mouse-fast =
        刚才那是苍蝇吗？
        我的舌头差点自己出去了。
    .mouse-idle =
        苍蝇落下了。都别动。
        趁着安静，我从一颗卵讲起……
    .mouse-click =
        是蛐蛐吗？给引见引见。
        快板都打上了，那我来一段！
    .mouse-near =
        从这儿看，你特像苍蝇。
        凑近点，我有新鲜事。
        要是来亲我的，那就免了。
        来得正好，刚讲到第二回！
    .pickup =
        别是白鹭，千万别是白鹭。
        拿稳了，我可滑！
        起驾——不是，起飞！
        咱这是去池塘吗？
    .drop =
        扑通。
        落轿——我是说，谢谢师傅。
        咱们书接上回……
        省了我十一跳。
    .land =
        啪叽。
        一般来说，这儿该有水。
        我是故意摊这么平的。
        肚皮着地，也是一种流派。
    .hug =
        当心，我有点潮。
        别亲啊，我当青蛙挺好的。
        舒服得我都没话说了。差一点。
        你比晒热的石头还暖和。
    .refuse =
        太客气了！可到我手里准得湿。
        心领了，我家没一块干地方。
    .jump =
        走你！
        这腿可不是白长的。
        等我落地接着说！
        看我的荷叶轻功！
    .asleep =
        ……我的王冠……
        呼……然后啊……
    .hungry =
        拿江山换只苍蝇！假如我有江山。
        刚才那声不是呱，是肚子。
    .sad =
        今天不太想说话。
        有点想池塘了。
    .working =
        我上班了！宫里知道了准得吓一跳。
        文件有点潮，多包涵。
    .full =
        多一只蚊子也塞不下了。
        再吃一口，荷叶就沉了。
    .fetched =
        殿下，您的金球！呃，你的球。
        湿了点，但一块没少。
    .no-way =
        我这腿也有够不着的时候。
        来人哪！哦，没有人。
    .tired =
        今天的蹦跶用完了。
        腿歇会儿。嘴不用歇。
    .welcome =
        你回来啦！奏乐，奏乐！
        宝座给你看着呢。椅子！是椅子。
    .morning =
        早！早起的青蛙有虫吃。
        该上早朝……早操了！
    .found =
        许愿池底下捞的，别声张。
        几枚金币。上面那个可不是我。
    .trick =
        宫里学的。公园里！是公园里。
        当当！我可练了好久。
    .broke =
        国库空了？我是说钱包。我去挣！
        钱袋见底了？我去说书挣点！

# The 3D cat: a young naturalist who wonders at everything.
lines-cat3d =
    .random =
        观察笔记：灰尘会在阳光里跳舞。
        飞蛾知道自己有多好看吗？
        总有一天，我要找到阳光睡觉的地方。
        我给蜘蛛起了名字，它还没答应。
        蜗牛把卧室背在身上呢！
        我的尾巴，可能是另一个物种。
        鱼知道外面在下雨吗？
        每滴雨里，都倒挂着一个小世界。
        好想看海呀。站得远远地看。
        我收集气味，最宝贝的是桂花味。
        猫头鹰，是愿望成真的猫吧。
        我不抓小鸟，只想采访它。
        推下去的东西都会掉。科学真美。
        蚕睡一觉就有翅膀。我还在试。
        胡子总是比我先到一点点。
        树，是很慢很慢的喷泉。
        你是我研究得最久的课题。
        床底科考队发现袜子一只！
        章鱼有三颗心，能喜欢好多东西吧。
        月亮老跟着我，是不是想被收养？
        发现新甲虫！也可能是纽扣。
        每粒种子里，都叠着一棵树。
        水洼是天空下来歇脚吗？
        我种了一块饼干。要有耐心。
        打雷，会不会是天空在打呼噜？
        熊猫到底算不算我的亲戚？
        玻璃，是不让我过去的空气。
        知了到底知道了什么呀？
        十万个为什么，我已经用完了。
        要是发现新星星，就用你的名字。
    .user =
        { $user }：性情温和，本桌特有种。
        { $user }，一起去考察吧，你管开罐头。
    .time =
        { $time }，记进观察日记。
        { $time }，某个地方正有花在开。
    .night =
        { $time }，我的瞳孔变圆啦。
        原来你也是夜行动物呀？
    .font =
        { $font } 的字，好像甲虫的脚印。
        标本的标签，就用 { $font } 写吧。
    .theme =
        { $theme }的栖息地，会住着谁呢？
        这里的东西都长着{ $theme }羽毛。
    .screen =
        { $res } 个小光点，是萤火虫吗？
        已知的大陆：{ $monitors } 块。
    .app =
        原来野生的 { $app } 长这样。
        { $app } 平时吃什么呀？
    .title =
        “{ $title }”，是学名吗？
        我想给飞蛾起名叫“{ $title }”。
    .windows =
        { $n } 个窗口，是群居的！
        数到 { $n } 个。它们叠着筑巢呢。
    .fullscreen =
        { $app } 开屏啦！
        一直到地平线，都是 { $app }。
    .window-opened =
        呀，刚孵出来一只！
        野生的 { $app }！别吓着它。
    .window-closed =
        { $app } 回洞里去了。
        我还没画完呢。
    .pet =
        关于 { $pet }，我已经记了十一页。
        { $pet }，你都梦见些什么呀？
        图鉴里好像还没有 { $pet }。
        { $pet }，一起去翻石头看看吧？
    .joined =
        你好，{ $pet }。能数数你的脚趾吗？
        { $pet }，你是从远方迁徙来的吗？
    .left =
        { $pet } 回归大自然了。
        { $pet }，到了寄片叶子给我呀。
    .speed-up =
        原来野兔眼里的世界是这样！
        耳朵在吹口哨！
    .speed-down =
        跟蜗牛一样慢，正好采访它。
        哇，我以前错过了这么多。
    .bigger =
        我是大型猫科动物啦！
        这是长到老虎阶段了吗？
    .smaller =
        终于能跟蚂蚁好好打招呼了。
        可以在蘑菇底下躲雨啦！
    .mouse-fast =
        刚才那是蜂鸟吗？
        太快了，来不及鉴定！
    .mouse-idle =
        指针好像冬眠了。
        也许它正在结茧。
    .mouse-click =
        是啄木鸟！
        这是它的叫声吗？在叫谁呢？
    .mouse-near =
        它过来了。我是灌木，我是灌木。
        你好，小箭头。你是哪一科的？
        你可以停在我鼻子上。
        名字里有“鼠”，可我看不像。
    .pickup =
        哇，这就是鸟瞰吗？
        我被采集啦！
        我好像变长了。有意思。
        喵？我们要迁徙了吗？
    .drop =
        就在这儿扎营！
        我要把这里命名为“这里”。
        发现新大陆！
        我飞过了。得记下来。
    .land =
        万有引力：再次验证。
        哎哟。看来我不是羽毛。
        看见星星了！还是新的！
        牛顿的苹果，就是这感觉吧。
    .hug =
        咦，呼噜自己响起来了。
        你的手，是我最喜欢的天气。
        再来一次，实验要能重复。
        这就叫共生吧。
    .jump =
        学蚂蚱！
        为了科学！
        哇，抛物线！
        尾巴，你来掌舵。
    .asleep =
        唔……蝴蝶……
        ……好多条腿……
    .hungry =
        有东西在叫。追踪结果：是我。
        想研究一条小黄鱼。很近地研究。
    .sad =
        胡子后面，在下毛毛雨。
        今天一个为什么也想不出来。
    .working =
        这也算野外考察吧？
        我才走神了十一次。
    .full =
        不用啦。埋起来过冬好吗？
        我现在是蟒蛇，得消化一星期。
    .fetched =
        样本一件，完好无损。
        你一挥手，它就迁徙。真奇妙。
    .no-way =
        它把窝搭在够不着的地方了。
        这一只，我就远远观察吧。
    .tired =
        科考队申请休息。
        野外工作好费爪子呀。
    .welcome =
        你迁徙回来啦！
        你来啦！我有好多发现要讲。
    .morning =
        早上好！一切又是新的了。
        天亮啦！今天会发现什么呢？
    .found =
        看我挖到了什么！是种子吗？
        圆圆的，亮亮的，还怕生。送你。
    .trick =
        发现一种新行为！是我的。
        看见没？原来我还能这么弯。
    .broke =
        科考经费用完了。我去打工好吗？
        金币不会再长出来吧？那我去挣。

# The 3D dog: loyal, loud and thrilled by whatever you do.
lines-dog3d =
    .random =
        世上那么多人，偏偏是你！赚大了！
        我认真想过了，你最最好！
        我认识一根树枝，你肯定喜欢！
        不管啥计划，算我一个！
        给你埋了个礼物！我也不知道在哪儿！
        到底谁是乖狗狗？我想知道好多年了！
        我的尾巴一点秘密都藏不住！
        那只松鼠，它自己心里清楚。
        我最喜欢今天！昨天也是这么说的！
        我会“坐下”，还会半个“别动”！
        我喜欢你的袜子！已经攒了好几只！
        肉包子打狗？还有这种好事！
        狗拿耗子怎么了？我热心嘛！
        旺旺旺！我在给你招好运！
        狗尾巴草！居然有草随我的名字！
        你说累成狗？欢迎加入！歇会儿吧！
        你小声说“遛弯”，我也听得见！
        门铃从来不找我，但万一呢！
        那个坑是谁刨的？我也很震惊！
        你加我，就是天下第一队！
        球给你！我不松口，但它是你的！
        歪着头，你的话比较容易流进来。
        牵引绳是怕你走丢的！
        我有好多名字，有个叫“快吐出来”。
        泥巴是公园给的抱抱！
        吸尘器来了我保护你！在你身后！
        我祖先是狼！我有小被子！
        肉里藏了药，我知道。我还是爱你！
        什么都没听懂，但是好开心！
        你的拖鞋在哪儿，哪儿就是家！
    .user =
        { $user }！{ $user }！没事，就想叫叫！
        { $user }，我跟全小区都夸过你了！
    .time =
        { $time }！我最喜欢的时间！
        { $time }，该玩球了吧？几点都该！
    .night =
        你不睡，我也不睡！
        { $time }。上半夜我守，下半夜也我守！
    .font =
        { $font }！选得好！这是啥？
        { $font } 的句号，个个都像球！
    .theme =
        { $theme }主题！我就盼着这个呢！
        { $theme }模式下，我也能找到你！
    .screen =
        { $res }！好大的院子！
        要看守 { $monitors } 块屏幕？包在我身上！
    .app =
        { $app }！我爱 { $app }！它是干啥的？
        { $app } 会扔球吗？
    .title =
        “{ $title }”！再念一遍！
        “{ $title }”是出去玩的意思吗？
    .windows =
        有 { $n } 扇窗可以趴着看！
        报告！{ $n } 个窗口，全闻过了！
    .fullscreen =
        { $app } 都长这么大啦！
        是电影吗？里面有狗吗？
    .window-opened =
        来人啦！来人啦！
        你好，{ $app }！你好！你好！
    .window-closed =
        要我把它叼回来吗？
        我已经开始想 { $app } 了。
    .pet =
        我超喜欢 { $pet }！不过你排第一！
        { $pet }，来赛跑呀！
        树枝可以借给 { $pet }。借一头。
        { $pet }！快看，这是我家的人！
    .joined =
        { $pet }！我等你一辈子了！
        快进来，{ $pet }！我带你闻一圈！
    .left =
        { $pet }？{ $pet }？我去门口等着。
        还有你在，那就好！
    .speed-up =
        冲呀——！
        我不会刹车！没关系！
    .speed-down =
        慢慢遛！能多闻好多！
        我很稳重。是这样吗？我稳重了吗？
    .bigger =
        狗变多了！都给你！
        你的腿上肯定还坐得下我！
    .smaller =
        又是狗宝宝啦！
        现在能把我揣兜里了！
    .mouse-fast =
        有松鼠！
        扔呀！扔呀！已经扔了吗？
    .mouse-idle =
        小箭头真会“别动”！快给它零食！
        我替你盯着，眼都不眨！
    .mouse-click =
        响片！我做对什么啦？
        你在刨坑吗？我来帮忙！
    .mouse-near =
        是你！是你的小箭头！
        摸摸？是要摸摸吗？
        你看我多乖！
        我能舔一口吗？
    .pickup =
        举高高！举高高！
        去哪儿？不管了！走！
        不是去洗澡吧？你保证？
        看我的空中狗刨！
    .drop =
        再来！再来！
        你也会“松口”呀！
        我爱这里！这是哪儿？
        狗生最棒的旅行！
    .land =
        我没事！我没事！
        哎哟！找到地板了！
        看见没？我弹起来了！
        这算“趴下”吧？
    .hug =
        是我！乖狗狗就是我！
        对对，就那儿！腿自己蹬起来了！
        我也爱你！
        还有肚皮！肚皮！
    .jump =
        看我！你在看吗？
        耳朵，起飞！
        我还没想好落哪儿！
        这一跳送给你！
    .asleep =
        唔……球球……
        ……最喜欢你……
    .hungry =
        我的肚子在汪汪叫。
        我爱你。顺便问一下，饭呢？
    .sad =
        尾巴摇不动了。
        能让我靠一会儿吗？
    .working =
        我有工作啦！
        看见松鼠都没追！我太敬业了！
    .full =
        我饱了！原来还能饱！
        能埋起来下顿吃吗？
    .fetched =
        叼到啦！叼到啦！再扔一次！
        有点湿，那都是爱！
    .no-way =
        明明看得见！怎么就叼不着！
        球？过来，球。求你啦？
    .tired =
        再来一次！等我一分钟。或者十分钟。
        心说冲，腿说不。
    .welcome =
        你回来啦！都过去好几年啦！
        我一直在等你！大部分是睡着等的！
    .morning =
        早上啦！我最爱早上！
        早！今天是有史以来最好的一天！
    .found =
        我刨出来的！全给你！
        宝贝！我只啃了一枚！
    .trick =
        看见了吗？看见了吗？
        新本事！我棒不棒？我真棒！
    .broke =
        没金币了？我去叼！给我派活吧！
        总是你请客，这顿我来挣！

# Any pet with no lines of its own: plain and friendly.
lines-any =
    .random =
        这儿风景真不错。
        我就是路过。
        啦啦啦……
    .user =
        你好，{ $user }！
        { $user }，最近怎么样？
    .night =
        { $time } 了，还没睡吗？
        （打哈欠）
    .pet =
        嗨，{ $pet }！
        是 { $pet } 呀。
        { $pet }，你还好吗？
        见到你真高兴，{ $pet }！
    .joined =
        欢迎你，{ $pet }！
        呀，有伴儿了！
    .left =
        再见，{ $pet }！
        回头见，{ $pet }。
    .pickup =
        哇！
        我们去哪儿？
        好高呀！
        轻一点！
    .land =
        哎哟。
        我没事！
        咚！
        总算落地了。
