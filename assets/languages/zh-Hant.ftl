### Perch in Traditional Chinese. Model-written; corrections are welcome.

## The language. Each of these stays on one line.

language-name = 繁體中文
language-english-name = Traditional Chinese
language-sample = 繁體寵物們
language-font-package = fonts-noto-cjk

## Counts and lengths of time

count-coins = { $count } 枚金幣
duration-seconds = { $seconds } 秒
duration-minutes = { $minutes } 分鐘
duration-hours = { $hours } 小時
duration-hours-minutes = { $hours } 小時 { $minutes } 分鐘
list-separator = 、

## The menu of a pet, and the tray

menu-summon = 叫過來
menu-feed = 餵食
menu-hide = 隱藏
menu-sit = 坐下
menu-lie-down = 趴下
menu-sleep = 睡覺
menu-floor-up = 升高地板
menu-floor-down = 降低地板
menu-job-left = { $job }：還剩 { $left }
menu-play = 玩耍
menu-this-pet = 這隻寵物
menu-snooze = 10 分鐘後再提醒
menu-dismiss-reminder = 關閉提醒
menu-remind = 提醒我
menu-add-pet = 新增寵物
menu-cat = 貓咪
menu-go-to-room = 前往房間
menu-show-pets = 顯示寵物
menu-hide-pets = 隱藏寵物
menu-with-hotkey = { $label }（{ $hotkey }）
menu-do-not-disturb = 勿擾模式
menu-mute = 靜音
menu-summon-pets = 召集寵物
menu-click-through = 滑鼠穿透寵物
menu-open-panel = 開啟面板
menu-quit = 結束
menu-stop-working = 停止打工
menu-work = 打工
menu-focus = 專注模式
menu-focus-left = 專注模式（還剩 { $left }）
menu-focus-timed = { $count } 分鐘，然後休息
menu-focus-endless = 直到我喊停
menu-percent = { $percent }%
menu-rename = 重新命名…
menu-make-home = 把這裡當家
menu-roam = 自由走動
menu-stay = 待在這裡
menu-size = 大小
menu-inspect = 檢查
menu-dismiss = 送走
menu-remind-in = { $count } 分鐘後
menu-remind-stretch = 每小時伸展一下
menu-remind-drink = 每 2 小時喝水
menu-add-meal = 添一份飯
menu-call-to-bed = 叫寵物來睡覺
menu-move-back = 放回原位
menu-put-away = 收起來
menu-hold-out-food = 遞出食物
menu-models = 模型
menu-first-model = 原本的樣子
menu-throw-ball = 丟球
menu-put-out-box = 擺出紙箱
menu-put-away-toy = 收起{ $toy }
menu-unwrap-toy = 拆開{ $toy }
menu-throw-toy = 丟出{ $toy }
menu-put-out-toy = 擺出{ $toy }
menu-dangle-toy = 晃動{ $toy }
menu-throw = 丟出
menu-trick = { $trick ->
    [wave] 才藝：揮手
    [spin] 才藝：轉圈
    [roll] 才藝：打滾
    [flip] 才藝：空翻
   *[other] 才藝：{ $trick }
}

## Tasks

menu-tasks = 任務（{ $count }）
menu-task = { $state }：{ $name }
menu-tasks-choose = 點選任務即可清除
menu-tasks-more = 還有 { $count } 項
menu-tasks-clear-ended = 清除所有已結束的任務
task-waiting = 等你處理
task-failed = 失敗
task-working = 進行中
task-done = 完成

## Hints and notices

hint-menu =
    哈囉！以後我就住這裡了。
    對我按右鍵，就能看到選單。
hint-menu-named =
    哈囉，{ $name }！以後我就住這裡了。
    對我按右鍵，就能看到選單。
hint-drag =
    你也可以把我拎起來喔。
    把我拖到別處再放開吧。
hint-feed =
    時間久了我會肚子餓。
    對我按右鍵，選「餵食」吧。
hint-more-pets =
    我喜歡有伴。對我按右鍵，
    選「新增寵物」吧。
notice-hidden =
    寵物已隱藏。
    按這裡就能叫回來。
    之後也可以再次啟動 Perch。
notice-hidden-hotkey =
    寵物已隱藏。
    按這裡就能叫回來。
    之後也可以按 { $hotkey } 或再次啟動 Perch。
notice-no-pet =
    現在沒有寵物在外面。
    按這裡就能叫一隻回來。
    之後也可以再次啟動 Perch。
notice-unshowable = （無法顯示這段文字。）
sheet-frames = { $count } 個影格
sheet-frames-sampled = { $count } 個影格，每 { $step } 格顯示 1 格

## Care

needs-hungry-sad = 肚子很餓，心情低落
needs-hungry-content = 肚子很餓，心情不錯
needs-hungry-happy = 肚子很餓，但很開心
needs-peckish-sad = 有點餓，心情低落
needs-peckish-content = 有點餓，心情不錯
needs-peckish-happy = 有點餓，但很開心
needs-fed-sad = 吃飽了，心情低落
needs-fed-content = 吃飽了，心情不錯
needs-fed-happy = 吃飽了，很開心
needs-no-pet = 這不是需要照顧的寵物，或牠已經離開；請見 `perch status`
offers-refresh-off = 某個照顧套件已關閉這份清單的更新功能
offers-refresh-limit = 今天的 { $count } 次已用完；請明天再更新
offers-refreshed = 已更新，今天還剩 { $count } 次。
offers-not-now = 目前未提供「{ $name }」；可用 `perch { $list } --refresh` 換一批
offers-unknown = 未提供「{ $typed }」；{ $remedy }
shop-care-off = 照顧功能已關閉；可用 `perch set care true` 開啟
shop-none = 這個主程式沒有商店或工作
shop-is-sold-out = 「{ $item }」已售完；可用 `perch shop --refresh` 補貨
shop-too-dear = 「{ $item }」要 { $count } 枚金幣，你只有 { $purse } 枚；可用 `perch jobs` 查看賺錢的方法
shop-bought = 已用 { $count } 枚金幣買下「{ $item }」，還剩 { $purse } 枚。
shop-too-dear-to-use = 使用「{ $item }」要 { $count } 枚金幣，你只有 { $purse } 枚；可用 `perch jobs` 查看賺錢的方法
shop-refused = 「{ $name }」不肯收「{ $item }」，所以東西還在你這裡
shop-used = 「{ $name }」得到了「{ $item }」：飽足度 { $fullness }，心情 { $mood }，親密度 { $affinity }。
shop-pet-full = 「{ $name }」吃飽了；請稍後再試
plea-broke = 沒錢買飯了！我可以去賺一點。
plea-broke-remedy = 對我按右鍵，選「打工」吧。
plea-full = 我吃飽了，謝謝。
shop-no-food = 家裡和商店都沒有食物；可用 `perch shop --refresh` 換一批
shop-not-owned = 你沒有「{ $typed }」；可用 `perch shop` 查看已有和可買的東西
shop-not-owned-but = 你沒有「{ $typed }」；你是指「{ $id }」嗎？
work-already = 「{ $name }」已經在當「{ $job }」，還剩 { $left }；請等一等，或執行 `perch work --cancel`
work-began = 「{ $name }」去當「{ $job }」了，為時 { $length }。
work-farewell = 出門打工囉：{ $job }。
work-no-job = 「{ $name }」沒有在打工；可用 `perch jobs` 查看誰在打工
work-stopped = 「{ $name }」不當「{ $job }」了。
work-done = { $job }：收工！
work-paid = { $line }（+{ $count } 枚金幣）
work-mood-risk = 心情 { $change }（機率 { $percent }%）

## Reminders

stock-reminder-stretch = 該站起來伸展一下囉。
stock-reminder-drink = 該喝杯水囉。
stock-reminder-time-up = { $count } 分鐘到了。
stock-reminder-break = 做得好！休息 { $count } 分鐘吧。
stock-reminder-break-over = 休息時間結束了。
late-today = { $text }（原訂 { $time }）
late-since = { $text }（原訂 { $month } { $day } 日 { $time }）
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
due-held-back = 暫緩中
due-in = { $length }後
due-on = { $year }/{ $month }/{ $day } { $time }
bubble-reminder-footer = 按一下關閉 · 按右鍵延後

## A pet's speech and character

said-theme-dark = 深色
said-theme-light = 淺色
character-playful = 愛玩
character-serious = 正經
character-bold = 大膽
character-shy = 害羞
character-sociable = 合群
character-aloof = 高冷
character-lazy = 慵懶
character-tireless = 好動
character-even = 性情平和
character-list = { $first }又{ $last }
variant-undoes-itself = { $pack }：{ $field } 不斷推翻自己的條件（{ $condition }），因此已停用；請改用它無法改變的條件

## Why a state cannot come next, in the inspector

ruled-out-not-after = 不能接在 { $state } 之後
ruled-out-no-weight = 僅在收到訊號或要求時
ruled-out-condition = 需要 { $condition }
ruled-out-cooling = 還要冷卻 { $seconds } 秒
ruled-out-aloft = 需要平台
ruled-out-unsettled = 需要平靜 { $seconds } 秒
ruled-out-typing = 會走動，而你正在打字
ruled-out-never-roams = 會走動，而此套件不會主動走動
ruled-out-must-stay = 會走動，而寵物必須待在原地
ruled-out-character = 需要不同的個性
instinct-bat = 需要可撥弄的玩具和體力
instinct-stalk = 需要懸吊的玩具和體力
instinct-push = 需要紙箱
instinct-sit-in = 需要空紙箱
instinct-tag-along = 需要稍遠處有朋友
instinct-tag = 需要可追逐的朋友和體力
instinct-nuzzle = 需要好朋友在身旁
instinct-make-room = 需要有別的寵物站在同一處
instinct-dash = 需要充沛的體力和空間
instinct-explore = 需要有高處可去
instinct-lounge = 需要有路通往最愛的位置
instinct-bedtime = 需要睡意，或有朋友在睡覺
instinct-nap = 需要睡意，且當下不能走動
instinct-yawn = 需要體力再低一點
instinct-groom = 需要片刻安靜
instinct-welcome = 需要你在場
instinct-bask = 需要是下午，每天一次
instinct-treasure = 需要親密度達 50，每天一次
instinct-trick = 需要更高的親密度

## The lines that the inspector draws over the world

gizmo-ledge = 平台
gizmo-collider = 碰撞體
gizmo-velocity = 速度
gizmo-way = 預定路線

## Windows

name-dialog-title = 重新命名「{ $name }」
name-dialog-question = 要改叫什麼名字？
name-dialog-accept = 重新命名
name-dialog-cancel = 取消
host-pets-awaited = 寵物們還在路上。
host-back-to-desktop = 回到桌面
host-room-title = Perch 房間
host-room-hint =
    慢慢撫摸寵物 · 拖曳後頸可拎起 · 甩動玩具可丟出 · 右鍵：選單
    拖曳：環顧或搬家具 · 滾輪：縮放 · WASD：移動 · C：環繞或步行 · F1：面板
host-mirror-hint = 這是頭戴裝置的畫面 · F1：面板與模型
host-window-title = Perch 寵物
host-window-hint = F1：面板
host-not-running = Perch 未在執行。
host-would-not-open = { $command ->
    [room] 無法開啟房間視窗。請在終端機執行「perch room」查看原因。
    [rename] 無法開啟重新命名視窗。請在終端機執行「perch rename」查看原因。
   *[panel] 無法開啟面板視窗。請在終端機執行「perch panel」查看原因。
}

## Saving

save-trouble = 我的存檔出了點問題。詳情請看 Perch 的記錄檔。
save-change-unsaved = { $error }；變更目前已生效，但若 Perch 在修復前結束就會遺失
save-pets-unsaved = 寵物未存檔：{ $error }
save-left-alone = { $why }，因此不予更動，也不會存檔
save-unreadable = { $path } 無法讀取（{ $error }）
save-too-new = { $path } 來自較新的 Perch（存檔版本 { $version }）
save-taken-over = { $path } 已由另一個 Perch 接管
save-stuck = { $path } 已損毀（{ $why }），且無法移到別處（{ $error }）
save-backup-foreign = { $path } 遺失或損毀，而其備份 { $why }

## The panel: its tabs

tab-room = 房間
tab-pets = 寵物
tab-care = 照顧
tab-poses = 動作
tab-looks = 外觀
tab-reminders = 提醒
tab-library = 收藏庫
tab-create = 創作
tab-prompts = AI 提示詞
tab-settings = 設定
tab-inspector = 檢查器
tab-key = 按鍵：{ $key }

## The panel: what its pages share

panel-close = 關閉
panel-pet = 寵物
panel-set-name = 設定 { $key }
plot-now = 現在
plot-ago = { $unit ->
    [d] -{ $ago } 天
   *[s] -{ $ago } 秒
}
panel-replace = 取代
notice-make-pet = 做成寵物
panel-open-folder = 開啟資料夾
hotkey-clear-name = 清除「{ $name }」
hotkey-none = 沒有快速鍵
hotkey-press = 請按下按鍵…
hotkey-set = 設定快速鍵
hotkey-hint = 按一下，再按下 { $example } 之類的組合鍵。按 Esc 取消。

## The panel: installing and uninstalling

notice-orphan = 少了它，{ $pack } 就無法執行
notice-remark = { $remark }。
notice-uninstalled = 已解除安裝 { $id }。
notice-installing = 安裝中…
notice-installed = 已安裝「{ $name }」。
notice-already-installed = 「{ $id }」已經安裝過了。
notice-only-drawings = 這些只是圖稿，還不是完整的套件。

## The Pets page

household-empty-hint = 收藏庫裡每個套件都有計數器。把數字調高，寵物就會登場。
household-no-host-hint = Perch 一恢復執行，面板就會重新連上寵物。
household-empty = 沒有寵物在外面
household-open-library = 開啟收藏庫
household-no-host = Perch 未在執行
household-start = 啟動 Perch
household-add = 新增寵物
household-throw = 丟球
household-summon = 召集
household-show-all = 顯示寵物
household-hide-all = 隱藏寵物
household-to-room = 開啟房間
household-to-window = 開啟視窗
household-to-desktop = 回到桌面
household-picture-name = 「{ $pet }」的圖片
household-energy = 體力
household-name-field = 「{ $pet }」的名字
panel-name-hint = 牠的名字
household-hidden = 已隱藏
household-working = 打工中：{ $job }
household-in-focus = 專注模式中
household-tired = 累了
household-rested = 精神飽滿
household-no-friends = 還沒有朋友
household-getting-to-know = 正在認識「{ $name }」
household-friends = 朋友：{ $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = 餵食
household-feed-name = 餵食「{ $pet }」
household-call = 呼喚
household-call-name = 呼喚「{ $pet }」
household-stay = 停留
household-stay-name = 讓「{ $pet }」停留
household-focus = 專注
household-focus-name = 讓「{ $pet }」專注
household-show = 顯示
household-show-name = 顯示「{ $pet }」
household-hide = 隱藏
household-hide-name = 隱藏「{ $pet }」
household-dismiss = 送走
household-dismiss-name = 送走「{ $pet }」
household-inspect = 檢查
household-inspect-name = 檢查「{ $pet }」

## The Poses page

poses-focus = 專注模式
poses-focus-help = 牠會待在原地，陪你一起打字。只會讀取按鍵的時間點。
poses-key-speed = 按鍵速度
poses-key-speed-help = 在專注模式下，對話框會顯示按鍵的間隔時間。
poses-in-library = 收藏庫中的動作
poses-in-menu = 牠的選單中
poses-no-hotkeys = 這裡無法使用快速鍵。{ $why }
poses-hotkeys-on-desktop = 寵物在桌面上時才能使用快速鍵。
poses-missing = 來自 { $pack } 的動作已遺失或損毀。
poses-from = { $name } · 來自 { $pack }
poses-play = 播放
poses-play-name = 播放「{ $name }」
poses-hotkey-name = 「{ $name }」的快速鍵
poses-enable-name = 啟用「{ $name }」
poses-remove = 移除
poses-remove-name = 移除「{ $name }」
poses-none = 目前沒有。在收藏庫安裝工作坊的動作套件後，任何寵物都能學會。
poses-added = 已加入
poses-add = 加入
poses-add-name = 加入 { $pack }

## The Reminders page

reminders-new = 新增提醒
reminders-say = 內容
reminders-text-name = 提醒內容
reminders-text-hint = 例如：茶泡好了
reminders-kind = 類型
reminders-timer = 倒數
reminders-once = 單次
reminders-interval = 間隔
reminders-weekly = 每天或每週
reminders-in = 多久後
reminders-at = 時間
reminders-every = 每隔
reminders-days = 每逢
reminders-timer-hint = 例如：10m 或 1h30m
reminders-once-hint = 例如：14:30 或 2027-01-31 09:00
reminders-interval-hint = 例如：45m
reminders-weekly-hint = 例如：09:00
reminders-days-hint = day，或 weekday、mon,fri 等
reminders-days-name = 提醒日
reminders-time-name = 提醒時間
reminders-pose = 動作
reminders-no-pose = 無
reminders-pose-name = 提醒動作
reminders-silent = 無聲
reminders-silent-name = 無聲提醒
reminders-sound = 音效
reminders-sound-name = 提醒音效
reminders-sound-hint = 預設鈴聲，或 WAV 檔的路徑
reminders-set = 設定提醒
reminders-quiet = 安靜
reminders-quiet-now = 安靜中
reminders-coming-up = 即將到來
reminders-none = 尚未設定提醒。錯過的提醒會在你回來時顯示一次。
reminders-detail-pose = 動作：{ $pose }
reminders-detail-silent = 無聲
reminders-detail-pack = 來自 { $pack }
reminders-cancel = 取消
reminders-cancel-name = 取消提醒 { $id }

## The Create page

create-new = 新寵物
create-drop = 把圖稿拖放到這裡
create-drop-help = 可以是影格、影格資料夾、精靈圖或 GIF。用途會依名稱判斷。
create-no-drawings = 沒有圖稿的話，會給你一隻藍色貓咪來改畫。
create-check-guesses = 確認下方的推測，取個名字，就能建立。你的原始檔案不會變動。
create-choose-files = 選擇檔案…
create-choose-folder = 選擇資料夾…
create-path-name = 圖稿路徑
create-path-hint = 或輸入路徑
create-start-over = 重新開始
create-name-field = 新寵物的名字
create-from-drawings = 建立寵物
create-from-starter = 從範本建立
create-working = 處理中…
create-made = 已建立「{ $name }」。修改資料夾裡的圖片，牠就會立刻跟著變。
create-own = 你的自製寵物
create-own-none = 你的作品會列在這裡，方便開啟和匯出。其他套件可從收藏庫的詳細資料匯出。
create-clips = { $count } 個片段
create-open-name = 開啟 { $pack }
create-roles = 各組圖稿的用途
create-background = 把背景變透明
create-background-help = 圖稿的底色是 { $colour }，顯示時會有個方框。
create-background-name = 去除背景
create-no-walk = 沒有走路用的圖稿，所以寵物會用滑的。
create-unnamed = 未命名
create-role-name = 「{ $label }」的用途：{ $role }
create-frames = { $count } 個影格 · { $width } × { $height } px

## The dialog that exports a pack

exporter-open = 匯出…
exporter-title = 匯出「{ $name }」
exporter-help = 會打包成一個 zip 檔，任何人都能拖放到自己的 Perch 使用。
exporter-path-name = 匯出至
exporter-path-hint = 儲存位置
exporter-exists = 這個檔案已存在，將會移到垃圾桶。
exporter-export = 匯出
exporter-choose = 選擇位置…
exporter-cancel = 取消
exporter-working = 匯出中…
exporter-done = 已匯出至 { $path }。

## The AI prompts page

prompts-guide = AI 素材指南
prompts-help = 先給圖片生成工具一張角色或畫風的參考圖，再貼上這段提示詞。
prompts-language = 語言
prompts-copy = 複製
prompts-copied = 已複製「{ $name }」的提示詞。
prompts-other-language = 沒有該語言的版本，因此以「{ $language }」顯示。

## The Settings page

panel-settings-title = 變更會立即生效
panel-settings-open-file = 開啟 settings.ron
panel-settings-example = 例如：{ $example }
panel-settings-any-monitor = 不限
panel-agents-title = 程式設計代理：進行中、等你處理或完成時，寵物都會告訴你
panel-agents-outdated = 它的掛鉤不完整，或會啟動另一個 Perch。開啟此項即可修復。
panel-agents-adds-hooks = 會在 { $path } 加入掛鉤
panel-agents-connect-name = 連接 { $agent }

## The Room page

studio-models = 模型
studio-original = 恢復原樣
studio-reading = 正在讀取收藏庫…
studio-model-name = 模型 { $pack }
studio-clips = 片段
studio-clip = 片段
studio-live = 自由活動
studio-play = 播放
studio-hold = 暫停
studio-frame = 影格
studio-skeleton = 骨架
studio-skeleton-name = 顯示骨架
studio-zones = 觸摸區
studio-zones-name = 顯示觸摸區
studio-zone = { $zone ->
    [scruff] 後頸
    [head] 頭
    [back] 背
    [chin] 下巴
   *[tailBase] 尾根
}

## The Care page

care-page-stats = 目前狀況
care-page-history = 最近幾天
care-page-jobs = 工作
care-page-shop = 商店
care-page-inventory = 家裡的物品
care-page-feed = 餵食
care-page-fullness = 飽足度
care-page-mood = 心情
care-page-affinity = 親密度
care-page-plot = { $count } 天內的數值
care-page-working = 打工中：{ $job }，還剩 { $time }
care-page-job-done = 進度
care-page-stop-working = 停止打工
care-page-other-jobs = 其他工作（今天剩 { $count } 次）
care-page-start = 開始
care-page-start-job = 開始 { $id }
care-page-restock = 補貨（今天剩 { $count } 次）
care-page-sold-out = 已售完
care-page-stock = 剩 { $count } 個
care-page-buy = 購買 · { $price }
care-page-buy-item = 購買 { $id }
care-page-nothing-owned = 買來的東西會放在這裡，等你送給寵物。
care-page-give = 送出
care-page-give-item = 送出 { $id }
care-page-owned = 持有 { $count } 個
care-page-item-kind = { $rarity ->
   *[common] 普通
    [uncommon] 少見
    [rare] 稀有
    [epic] 史詩
}{ $category ->
   *[food] 食物
    [gift] 禮物
    [collectible] 收藏品
}

## The Looks page

looks-pet = 寵物
looks-colours = 顏色
looks-model-coats = 3D 模型要換毛色才能改變顏色。收藏庫裡有好幾種。
looks-flags = 旗標
looks-scenes = 場景
looks-variants = 會顯示第一個符合條件的造型：
looks-variant = { $number }. { $name }，條件：{ $condition }
looks-coat-snow = 雪白
looks-coat-smoke = 煙灰
looks-coat-midnight = 午夜
looks-coat-cocoa = 可可
looks-coat-ginger = 橘色
looks-coat-honey = 蜂蜜
looks-coat-mint = 薄荷
looks-coat-sky = 天藍
looks-coat-lilac = 丁香紫
looks-coat-rose = 玫瑰
looks-swaps-help = 這些是牠身上最多的顏色。按一下右側色塊，或輸入要換成的顏色。
looks-tolerance = 容許度
looks-tolerance-help = 與被替換的顏色相近到這個程度的顏色也會改變，並保留明暗。
looks-set-tolerance = 設定容許度
looks-own-colours = 恢復原本的顏色
looks-hue = 色相
looks-set-hue = 設定色相
looks-becomes = 換成
looks-pick-colour = 挑選取代 { $colour } 的顏色
looks-type-colour = 取代 { $colour } 的顏色
looks-unset = 清除
looks-unset-flag = 清除 { $name }
looks-flag-value = { $name } 的值
looks-new-flag-hint = 新旗標，例如 muddy 或 level=3
looks-new-flag = 新旗標
looks-no-scene = 尚未擺出場景。
looks-add-furniture = 擺出飯碗和小床
looks-put-away = 收起
looks-put-away-piece = 收起 { $id }
looks-show = 顯示
looks-show-piece = 顯示 { $id }
looks-hide = 隱藏
looks-hide-piece = 隱藏 { $id }
looks-click = 按一下
looks-click-piece = 按一下 { $id }

## The Library page

library-search-hint = 搜尋（F）
library-search = 搜尋
library-order = 排序
library-order-by = 排序依據
library-group = 分組
library-group-by = 分組依據
library-open-installer = 安裝…
library-find-more = 尋找更多寵物…
library-open-packs-folder = 開啟收藏庫資料夾
library-reading = 正在讀取收藏庫…
library-reading-hint = 內容較多時需要幾秒鐘。
library-no-match = 沒有符合的套件
library-no-match-hint = 搜尋範圍包含名稱、ID、作者、格式和說明。
library-clear-search = 清除搜尋
library-sources = 哪裡有更多寵物
library-sources-help = 下載後拖放到這個視窗即可。這些網站由他人經營，各有自己的使用條款。
library-close = 關閉
library-order-name = 名稱
library-order-author = 作者
library-order-in-use = 使用最多
library-group-none = 無
library-group-origin = 來源
library-group-format = 格式
library-heading-broken = 已損毀
library-heading-all = 所有套件
library-heading-unknown = 格式不明
library-heading-in-place = 就地執行
library-heading-built-in = 內建
library-heading-installed = 已安裝
library-installer = 安裝套件
library-installer-help = 可以是資料夾、壓縮檔、GIF、Aseprite 檔或 3D 模型，也可以直接拖放到這個視窗。
library-choose-files = 選擇檔案…
library-choose-folder = 選擇資料夾…
library-path = 路徑
library-path-hint = 或輸入路徑
library-install = 安裝
library-cancel = 取消

## A pack's card in the library

library-details-of = { $id } 的詳細資料
library-format-unknown = 不明
library-problems = { $count } 個問題
library-art-by = 繪師：{ $artist }
library-no-prompts = 沒有 AI 提示詞
library-prompts = AI 提示詞
library-prompts-of = { $id } 的 AI 提示詞
library-import-care = 匯入照顧內容
library-import-pack = 匯入 { $id }
library-in-shop = 已上架
library-add-pose = 加給…
library-add-pose-to = 將 { $id } 加給
library-pose-added = 「{ $pose }」已加入「{ $pet }」的動作選單。
library-use-room = 設為房間
library-use-room-pack = 將 { $id } 設為房間
library-put-away = 收起
library-put-away-pack = 收起 { $id }
library-put-out = 擺出
library-put-out-pack = 擺出 { $id }
library-more = 增加 { $id }
library-fewer = 減少 { $id }
library-how-many = 在外面的數量

## A pack's details in the library

library-about-id = ID
library-about-title = 標題
library-about-author = 作者
library-about-artist = 繪師
library-about-licence = 授權
library-about-private = 限私人使用
library-about-version = 版本
library-about-format = 格式
library-about-where = 位置
library-about-yes = 是
library-edit-lines = 編輯台詞
library-open-folder = 開啟資料夾
library-uninstall = 解除安裝…
library-confirm-uninstall = 移除檔案
library-error = 錯誤
library-warning = 警告
library-clips = 片段
library-play = 播放
library-hold = 暫停
library-frame = 影格
library-frame-facts = 影格 { $number }/{ $total } · { $milliseconds } ms · { $width } × { $height } px
library-correct-model = 校正
library-correct-help = 變更會顯示在上方和寵物身上。牠應該要朝右走。
library-turn = 轉向
library-turn-none = 不變
library-turn-left = 向左
library-turn-round = 向後
library-turn-right = 向右
library-no-animation = 無
library-model-parts = 顯示的部位

## The Inspector page

inspector-behaviour = 行為
inspector-entities = 實體
inspector-systems = 系統
inspector-show-lines = 顯示輔助線
inspector-draw-over = 繪製輔助線
inspector-draw-over-help = 畫在實際桌面或房間上的線：
inspector-resume = 繼續
inspector-pause = 暫停
inspector-step = 單步
inspector-line = 台詞
inspector-line-hint = 要說的台詞
inspector-say = 說
inspector-fire-topic = 觸發話題
inspector-topic = 話題
inspector-size = 大小
inspector-energy = 體力
inspector-playful = 愛玩
inspector-bold = 大膽
inspector-sociable = 合群
inspector-lazy = 慵懶
inspector-set = 設定 { $key }
inspector-no-pets = 沒有寵物在外面
inspector-no-pets-hint = 其餘的都在「實體」中。
inspector-hands-on = 手動調整
inspector-room = 房間俯視圖
inspector-desktop = 桌面
inspector-states = 狀態（按一下可強制切換）
inspector-now = 現在
inspector-next = 接下來可能是
inspector-timeline = 時間軸
inspector-on-map = 地圖上的 { $id }
inspector-map-ledge = 平台
inspector-map-no-headroom = 上方空間不足
inspector-map-collider = 碰撞體
inspector-map-jump = 預定跳躍
inspector-any-state = 任意
inspector-force-state = 強制切換為 { $name }
inspector-other-states = 其他
inspector-none = 無
inspector-state-open = { $state }，直到結束
inspector-state-timed = { $state }，還剩 { $seconds } 秒
inspector-no-fallback = 不需要
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = 寵物
inspector-row-state = 狀態
inspector-row-because-of = 原因
inspector-row-clip = 片段
inspector-row-fallback = 替代片段
inspector-row-position = 位置
inspector-row-velocity = 速度
inspector-row-stands-on = 腳下
inspector-row-bubble = 對話框
inspector-row-facts = 事實
inspector-row-care = 照顧
inspector-row-character = 個性
inspector-row-friends = 朋友
inspector-pet-of-pack = { $id }，來自套件 { $pack }
inspector-clip-frame = { $clip }，影格 { $number }/{ $total }
inspector-care = 飽足度 { $fullness }，心情 { $mood }，親密度 { $affinity }
inspector-character = { $traits }，體力 { $energy }
inspector-why-not = 為何不是其他狀態
inspector-ruled-out = 排除 { $names }（{ $reason }）
inspector-said = 「{ $what }」
inspector-event = 事件：{ $what }
inspector-event-kind = { $kind ->
    [added] 新增
    [removed] 移除
    [stroked] 被撫摸
    [bought] 購買
    [used] 使用
    [work_began] 開始打工
    [work_ended] 打工結束
    [work_cancelled] 取消打工
    [reminded] 提醒
    [hidden] 隱藏
    [shown] 顯示
    [fetched] 撿回
    [task] 任務
   *[other] { $kind }
}
inspector-entity-list = 實體（{ $count }）
inspector-search-entities = 搜尋實體
inspector-search = 搜尋
inspector-entity = 實體
inspector-entity-named = 實體 { $name }
inspector-nothing-chosen = 尚未選取
inspector-nothing-chosen-hint = 請從清單中選擇一個實體。
inspector-no-entity = 沒有符合的實體。
inspector-kind-pets = 寵物
inspector-kind-toys = 玩具
inspector-kind-pieces = 道具與家具
inspector-kind-world = 世界
inspector-kind-away = 不在場
inspector-filter = 篩選元件
inspector-filter-hint = 依元件或欄位篩選，例如 velocity
inspector-no-component = 沒有符合的項目。
inspector-fields-of = { $name } 的欄位
inspector-edit = 編輯 { $name }
inspector-range = { $least } 到 { $most }
inspector-plot = 繪圖
inspector-plot-value = 繪製 { $name } 的圖表
inspector-value-gone = 目前不存在
inspector-plot-of = { $name } 的圖表，共 { $count } 筆樣本
inspector-set-costs = 各系統集每次更新的微秒數
inspector-wakes = 主迴圈喚醒的原因
inspector-last-seconds = 最近 { $count } 秒內
inspector-profile-help = 這個面板的每次查詢也會耗用一次更新。關閉此頁時不會進行測量。
inspector-start-again = 重新開始
inspector-last-wake = 上次：{ $cause }
inspector-no-wake = 上次：尚無
inspector-cost = 每秒 { $rate } 次，每次 { $micros } µs，占單一核心 { $percent }%
inspector-updates = 更新
inspector-composing = 合成

## VR

vr-back = ‹ 返回
vr-page = 第 { $number }/{ $total } 頁 ›
vr-action-set = 寵物
vr-action-hand = 手
vr-action-point = 指向
vr-action-grip = 拿起
vr-action-select = 選取
vr-action-menu = 選單
vr-action-purr = 呼嚕
vr-no-loader = VR 需要 OpenXR 載入器；請安裝（Debian 和 Ubuntu：apt install libopenxr-loader1）
vr-no-runtime = 沒有 OpenXR 執行環境回應；請啟動 SteamVR、Monado 或 WiVRn，並設為使用中的執行環境
vr-no-headset = OpenXR 執行環境找不到頭戴裝置；請接上並開啟電源
vr-no-vulkan = OpenXR 執行環境無法以 Vulkan 繪圖（{ $cause }）；請更新執行環境和 GPU 驅動程式
vr-no-overlay = 這個 OpenXR 執行環境不支援疊加層（XR_EXTX_overlay；Monado 和 WiVRn 支援，SteamVR 不支援），所以寵物會取代執行中的程式。若要這麼做，請執行 `perch room --xr`
vr-would-not-start = 頭戴裝置無法啟動（{ $cause }）；請重新啟動其執行環境後再試
vr-lost = 與 OpenXR 執行環境的連線中斷（{ $cause }）；寵物已存檔。請重新啟動執行環境，再執行 `perch room --xr`
vr-refused = 它拒絕建立工作階段
vr-shutting-down = 它正在關閉

## Replies to commands. What is between backticks is typed, and stays as it is

command-watch-needs-socket = 只能透過通訊端監看事件
command-no-library = 這個主程式沒有可供新增的收藏庫
command-care-failed = 無法更新照顧狀況：{ $error }
command-no-display = 這個主程式沒有顯示環境；請在有顯示環境的地方執行 `perch panel`
command-no-windows = 這個主程式不會開啟視窗；請執行 `perch { $command }`
command-pet-left = 寵物剛剛離開了；請見 `perch status`
command-no-such-pet = 這裡沒有叫「{ $name }」的寵物；{ $remedy }
command-no-pets = 目前沒有寵物；請用 `perch add cat` 新增一隻
command-is-a-toy = 「{ $toy }」是玩具；請指定寵物
command-all-hidden = 所有寵物都已隱藏；可用 `perch show` 叫出來
command-takes-no-clicks = 這個無法點按；請指定道具、熱點或可互動的角色

## Replies: adding and removing pets and toys

command-pack-gone = 套件 { $pack } 已不存在；請見 `perch list`
command-is-a-room = 「{ $name }」是房間；請用 `perch set room { $id }` 選用
command-is-a-scene = 「{ $name }」是場景，只能擺出一份；請省略數量
command-too-many-pets = 已有 { $present_count } 隻寵物，無法再加 { $count } 隻：上限是 { $limit_count } 隻；請指定 1 到 { $most } 的數量
command-bad-place = 位置不是一對數字；請輸入如 400,200 的位置
command-last-good-version = 有檔案損毀，因此執行的是上一個正常的版本：{ $cause }
command-two-notes = { $one }；{ $other }
command-only-pets-change-packs = 只有寵物能更換套件，且只能換成另一種寵物；場景或玩具請用 `perch add` 擺出
command-part-of-room = 「{ $piece }」是房間的一部分；請從房間的套件中移除
command-remove-whom = 請指定一隻要移除的寵物，或指定全部
command-several-pets = 有好幾隻寵物都叫「{ $name }」；請用 ID 指定：{ $ids }
command-not-a-toy = 「{ $name }」不是玩具；請指定 { $example } 之類的玩具，或用 `perch add` 叫出來
command-toy-dangles = 這個玩具是掛在游標上的；請用 `perch add` 擺出

## Replies: feeding

command-save-failing = 無法寫入存檔，因此未執行任何操作；請查看 Perch 的記錄檔，修復後再試
command-bubble = { $clause }。
command-bubble-no-coins = { $clause }。對寵物按右鍵，選「打工」吧。
command-holds-no-food = 「{ $name }」不吃東西，也不能裝食物；請指定寵物或飯碗
command-bowl-full = 「{ $name }」已經滿了；請等寵物吃過再添
command-served = 「{ $food }」上桌囉。
command-food-only-in-room = 只有在房間裡才能遞出食物；請用 `perch feed`

## Replies: poses and hotkeys

command-no-such-state-or-clip = { $pack } 沒有「{ $name }」這個狀態或片段；{ $remedy }
command-pose-disabled = 「{ $pose }」已停用；請執行 `perch poses enable { $state }`
command-no-such-state = { $prop } 沒有「{ $name }」這個狀態；{ $remedy }
command-stand-in = 改為顯示 { $state }，原因：{ $cause }
command-no-such-pose = { $pack } 的選單中沒有「{ $name }」這個動作；{ $remedy }
command-not-a-pose = { $pack } 是寵物，不是動作；請用 `perch add` 叫出來
command-not-a-humanoid = { $pack } 是人形角色的動作，而「{ $name }」不是人形；請用在 VRM 虛擬化身或 Mixamo 角色上
command-has-pose-already = 「{ $name }」已經有這個動作了
command-too-many-poses = 每隻寵物最多可加入 { $count } 個動作；請先移除一個
command-pose-added = 「{ $name }」學會了「{ $pose }」。試試看：perch pose { $state }
command-pose-added-disabled = 「{ $name }」學會了「{ $pose }」。啟用方式：perch poses enable { $state }
command-own-pose = 「{ $pose }」是寵物原有的動作，因此只能停用
command-ordinary-state = 「{ $pose }」是寵物的一般狀態，無法停用
command-hotkey-of-pose = { $hotkey } 是「{ $owner }」的快速鍵；請另選一個，或先更改原本的快速鍵
command-hotkey-of-hiding = { $hotkey } 是隱藏寵物的快速鍵；請另選一個，或先更改原本的快速鍵
command-no-hotkeys-here = 寵物目前所在的環境無法使用快速鍵；請見 `perch doctor`
command-hotkey-clash = { $hotkey } 是「{ $owner }」的快速鍵，因此「{ $pose }」需要另設一個
command-hotkey-clash-hiding = { $hotkey } 是隱藏寵物的快速鍵，因此「{ $pose }」需要另設一個
command-hotkey-taken = { $hotkey } 已被其他程式占用；請另選快速鍵
command-hotkey-no-such-key = 這個鍵盤沒有 { $hotkey }；請另選快速鍵

## Replies: speech and time

command-nothing-to-say = 沒有要說的內容；請輸入文字
command-unsaid-hidden = 寵物已隱藏，所以沒有說話
command-unsaid-quiet = 勿擾模式已開啟，所以寵物沒有說話
command-bad-length = 無法持續 { $seconds } 秒；請用大於 0 且不超過 { $most } 的數字
command-no-such-topic = 沒有這個話題；{ $remedy }
command-no-lines = 這隻寵物沒有「{ $topic }」的台詞
command-bad-time-scale = 時間無法以 { $scale } 倍速進行；請用 { $least } 到 { $most }

## Replies: reminders

command-will-remind = 我會提醒你：{ $when }。
command-reminder-set = 已設定提醒 { $id }：{ $when }。
command-reminder-no-text = 沒有要提醒的內容；請輸入文字
command-relative-path = { $path } 是相對路徑；請以 / 開頭
command-too-many-reminders = 已有 { $count } 則提醒，達到上限；請先取消一則
command-time-passed = 這個時間已經過了；請指定晚一點的時間
command-reminders-wait-no-pet = 沒有寵物可以轉告時，提醒會暫緩
command-reminders-wait-hidden = 寵物隱藏時，提醒會暫緩
command-reminders-wait-quiet = 勿擾模式開啟時，提醒會暫緩
command-no-such-reminder = 沒有提醒 { $id }；可用 `perch remind` 列出提醒
command-reminder-cancelled = 已取消：{ $text }
command-no-reminder-showing = 目前沒有顯示中的提醒；可用 `perch remind` 列出之後的提醒

## Replies: tasks and flags

command-bad-task-id = 任務 ID 須為單行的 1 到 { $count } 個字元，例如 build
command-bad-progress = 進度不能是 { $progress }；請用 0 到 100 的百分比
command-too-many-tasks = 已經有 { $count } 項任務；請在寵物的選單中清除一些
command-bad-flag-name = 旗標名稱須為單行的 1 到 { $count } 個字元，且不能以 ! 開頭
command-flag-reserved = { $name } 由 Perch 自行管理；請改用其他名稱
command-bad-flag-value = 旗標的值須為 true、false、數字或文字；請指定其中一種
command-flag-too-long = 旗標最多可存 { $count } 個字元；請縮短文字
command-too-many-flags = 已有 { $count } 個旗標，達到上限；請清除一些

## Replies: settings. $key is the name of a setting as it is typed

command-adopted-one = 「{ $name }」已將 { $key } 設為 { $value }；可用 `perch set` 更改
command-adopted-two = 「{ $name }」已將 { $key } 設為 { $value }、{ $key2 } 設為 { $value2 }；可用 `perch set` 更改
command-adopted-three = 「{ $name }」已將 { $key } 設為 { $value }、{ $key2 } 設為 { $value2 }、{ $key3 } 設為 { $value3 }；可用 `perch set` 更改
command-setting-for-all = { $key } 是所有寵物共用的設定；請不要指定寵物
command-no-such-monitor = 未連接這個螢幕，因此寵物會使用所有螢幕：{ $monitors }
command-cannot-hear-keys = 寵物會待在原地，但在這裡聽不到按鍵；請見 `perch doctor`
command-coat-not-palette = 3D 模型使用毛色，而非調色盤；可用 `perch model` 列出毛色
command-only-a-pet-has = 只有寵物才有 { $key }；請指定一隻
command-homes-only-on-desktop = 只有在桌面上才能設定家的位置；請先離開房間
setting-unknown = 沒有「{ $key }」這項設定；{ $remedy }
setting-bad-choice = { $key } 不能是「{ $value }」；請用下列其中之一：{ $names }
setting-relative-folder = 「{ $folder }」是相對路徑；請以 / 或 ~/ 開頭
setting-bad-number = { $key } 不能是「{ $value }」；請用 { $low } 到 { $high } 的整數
setting-bad-switch = { $key } 不能是「{ $value }」；請用 true 或 false

## The settings: the title and the help of each

setting-speed = 速度
setting-speed-help = 寵物走路的快慢。
setting-activity = 活動量
setting-activity-help = 文靜的寵物常休息、少走動；活潑的寵物總是到處跑。
setting-activity-calm = 文靜
setting-activity-normal = 一般
setting-activity-lively = 活潑
setting-instincts = 個性與作息
setting-instincts-help = 寵物會小睡、奔跑、找朋友和玩具，還會跟你打招呼。關閉時，行為只由套件決定。
setting-give-way = 工作時讓路
setting-give-way-help = 寵物會離開你正在打字的視窗，也會讓忙碌的游標穿過。
setting-opacity = 不透明度
setting-opacity-help = 寵物在桌面上的不透明程度。
setting-talkativeness = 健談程度
setting-talkativeness-help = 寵物說話的頻率。設為 0 時，只會說你要牠們說的話。
setting-text-size = 文字大小
setting-text-size-help = 對話框和選單的文字大小。
setting-care = 照顧
setting-care-help = 寵物會肚子餓、有心情起伏，還有商店和打工。
setting-volume = 音量
setting-volume-help = 動作、物品和提醒音效的音量。
setting-mute = 靜音
setting-mute-help = 不發出任何聲音。
setting-do-not-disturb = 勿擾模式
setting-do-not-disturb-help = 不顯示對話框、不發出聲音，提醒也會暫緩。
setting-quiet-hours = 安靜時段
setting-quiet-hours-help = 每天這段時間會開啟勿擾模式。
setting-hide-hotkey = 隱藏與顯示的快速鍵
setting-hide-hotkey-help = 只要寵物在桌面上，在任何程式中都能使用。
setting-screen-comments = 評論螢幕上的內容
setting-screen-comments-help = 關閉時，完全不會讀取應用程式名稱和視窗標題。
setting-window-titles = 提及視窗標題
setting-window-titles-help = 寵物可能會唸出使用中視窗的標題。標題絕不會被記錄或儲存。
setting-hide-for-fullscreen = 全螢幕時隱藏
setting-hide-for-fullscreen-help = 遊戲或影片占滿螢幕時，該螢幕上的寵物會躲起來並保持安靜。
setting-click-through = 滑鼠穿透寵物
setting-click-through-help = 寵物不會理會滑鼠。請改用系統匣或命令列操作。
setting-ride-windows = 跟著視窗移動
setting-ride-windows-help = 關閉時，腳下的視窗一移開，寵物就會掉下來。
setting-monitor = 只待在一個螢幕
setting-monitor-help = 螢幕的名稱或編號，或「any」。
setting-room = 房間
setting-room-help = 用來布置 3D 房間的套件 ID。
setting-theme = 主題
setting-theme-help = 選單和面板的配色：「system」、「light」或「dark」。
setting-theme-system = 系統
setting-theme-light = 淺色
setting-theme-dark = 深色
setting-scan-folders = 其他套件位置
setting-scan-folders-help = 就地讀取的資料夾，例如 Steam 的工作坊資料夾。請以半形冒號分隔。
setting-start-at-login = 登入時啟動
setting-start-at-login-help = 登入時自動啟動 Perch。
setting-breed-up-to = 繁殖上限
setting-breed-up-to-help = 會繁殖的寵物會增加到這個數量為止。設為 0 則不繁殖。
setting-eye-height = VR 視線高度
setting-eye-height-help = 眼睛到地板的距離，在頭戴裝置無法得知時使用。
setting-unit-percent = %
setting-unit-pixels = px
setting-unit-pets = 隻
setting-unit-centimetres = 公分

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = 無法讀取（{ $error }）；請檢查檔案及其權限
setting-file-busy = 另一個 Perch 一直在更改 { $path }；請再試一次
setting-file-damaged = { $path } 曾經損毀，現已保留所有能讀取的內容；舊檔另存為 { $copy }
setting-file-no-value = { $key } 沒有可讀取的值；請檢查引號
setting-file-newer = 來自較新的 Perch，部分設定可能不會生效
setting-file-unknown-key = 「{ $key }」不是設定項目；{ $remedy }
setting-file-empty = 檔案是空的；刪除即可恢復預設值
setting-file-not-a-map = 請將設定寫成 (key: value, key: value)
setting-file-syntax = 第 { $line } 行第 { $column } 欄：{ $cause }；請修正該處
setting-file-heading = Perch 的設定。儲存後立即生效。

## Folders, and starting at login

setting-no-home-folder = 沒有家目錄；請將 PERCH_HOME 設為存放 Perch 檔案的資料夾
setting-login-program = perch 程式
setting-login-no-home-folder = 沒有可供啟動的家目錄
setting-login-registry = 無法更改 { $key }；請改將 perchw.exe 的捷徑放進「啟動」資料夾

## The control socket

socket-stopped = Perch 在回應前就停止了；請再試一次
socket-not-running = Perch 未在執行；請用 `perch` 啟動
socket-no-answer = Perch 沒有回應（{ $cause }）；它還在執行嗎？
socket-hung-up = 連線已被關閉
socket-not-a-pet = 這不是寵物；請見 `perch status`
socket-no-folder = 沒有可放置通訊端的資料夾
socket-taken = 另一個使用不同存檔的 Perch 正在該處監聽
socket-line-too-long = 這一行超過 64 KiB 的上限；請減少傳送的內容
socket-bad-line = { $error }；請每行傳送一個物件，例如 { $example }

## The inspector: why Perch woke

wake-frame = 模擬步進或新影格
wake-inspector = 這個面板的查詢
wake-cursor = 查看游標
wake-deadline = { $set } 設定的期限
wake-command = 指令 { $name }
wake-layout = 視窗或螢幕變動
wake-desktop = 桌面的通知
wake-keyboard = 鍵盤
wake-pointer = 游標
wake-profile-failed = 無法結束效能分析：{ $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = 牠自己的選擇
because-ordered = 你的命令
because-instinct = 本能 { $instinct }
because-cue = 訊號 { $cue }

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = 地板
footing-window = 視窗 { $id }
footing-furniture = 家具
footing-ceiling = 天花板
footing-wall = 牆壁
footing-held = 無：被拎著
footing-air = 無：在空中

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = { $name } 目前沒有 { $pointer }；請見 `perch inspect`
component-read-only = { $pointer } 由 Perch 計算，因此無法編輯
component-bad-whole = { $pointer } 不能是 { $value }；請用 { $least } 到 { $most } 的整數
component-bad-number = { $pointer } 不能是 { $value }；請用 { $least } 到 { $most } 的數字
component-bad-switch = { $pointer } 不能是 { $value }；請用 true 或 false
component-bad-choice = { $pointer } 不能是 { $value }；請用 { $choices }
component-either = { $one } 或 { $other }

## Opening a download

open-already = 你已經有 { $id } 了。要取代它，請把檔案拖到面板上。
open-many = { $number } 個套件已放進收藏庫。可以從我的選單新增寵物。
open-care = 已安裝「{ $name }」。到面板的商店看看它帶來了什麼。
open-effect = 已安裝「{ $name }」，這是給其他寵物用的特效。
open-pose = 我學會了新動作：{ $name }。

## The language setting

setting-language = 語言
setting-language-help = 選單、面板和寵物說話所用的語言。
setting-language-system = 跟隨系統
setting-language-no-font = { $language }（沒有字型）
setting-no-such-language = Perch 沒有「{ $typed }」這個語言；請用下列其中之一：{ $codes }
perch-bad-language = 「{ $code }」不是語言；請用 "ja"、"pt-BR" 或 "zh-Hant" 之類的代碼
key-speed-prefix = 按鍵速度{" "}

## Files

error-own-fault = { $error }；這是 Perch 本身的問題，請回報給我們
file-cannot = { $verb ->
    [copy] 無法複製 { $path }：{ $cause }
    [create] 無法建立 { $path }：{ $cause }
    [draw] 無法繪製 { $path }：{ $cause }
    [find] 找不到 { $path }：{ $cause }
    [keep-a-copy-of] 無法保留 { $path } 的副本：{ $cause }
    [lock] 無法鎖定 { $path }：{ $cause }
    [name] 無法命名 { $path }：{ $cause }
    [open-a-socket-in] 無法在 { $path } 開啟通訊端：{ $cause }
    [read] 無法讀取 { $path }：{ $cause }
    [remove] 無法移除 { $path }：{ $cause }
    [replace] 無法取代 { $path }：{ $cause }
    [write] 無法寫入 { $path }：{ $cause }
    [write-beside] 無法寫入 { $path } 所在的資料夾：{ $cause }
    [write-in] 無法在 { $path } 中寫入：{ $cause }
   *[use] 無法使用 { $path }：{ $cause }
}
file-cannot-trash = 無法將 { $path } 移到垃圾桶（{ $cause }）；請自行移走
file-exists = { $path } 已存在；請改用其他名稱，或加上 --force 覆寫
file-folder-exists = { $path } 已存在；請改用其他名稱，或加上 --force 寫入其中
file-earlier-in-trash = 原本的 { $path } 已移到垃圾桶
file-replaced-in-trash = { $path } 原有的 { $count } 個檔案已移到垃圾桶的 { $name } 中
file-no-folder = 沒有 { $path } 這個資料夾；請先建立
file-link-away = 這是指向 { $path } 的連結，但目標不存在
file-no-opener = 這裡沒有可用來開啟的桌面程式
file-panicked = Perch 處理時發生錯誤（{ $cause }）；請換個方式重新儲存，並回報這個問題
file-wav-too-large = { $path } 不是 8 MiB 以內的檔案；請用較短的 WAV
file-wav-unplayable = 無法播放 { $path }（{ $error }）；請匯出為 16 位元 WAV
file-no-perchw = 只有 perchw.exe 能沿用 PERCH_HOME；請把它放在 perch.exe 旁

## Remedies for an unknown name

suggest-nearest = 你是指「{ $name }」嗎？
suggest-none = 沒有可選的項目
suggest-choices = 請用下列其中之一：{ $names }

## Hotkeys

hotkey-unreadable = 「{ $typed }」不是快速鍵；請寫成如 F6 或 Ctrl+Alt+K，或填 none
hotkey-needed-for-typing = 打字時會用到 { $hotkey }；請加上 Ctrl、Alt 或 Super，或改用 F6 之類的按鍵
hotkey-in-portal = Perch 的 { $hotkey }

## Why a desktop cannot do something

lack-xinput = 這個 X 伺服器沒有 XInput 2。
lack-cursor = 這個合成器只讓游標下方的視窗知道游標的位置。
lack-shortcuts-portal = 沒有 GlobalShortcuts portal 可授予快速鍵。請在桌面環境的設定中，為 `perch hide`、`perch show` 和 `perch pose NAME` 指定按鍵。
lack-wayland-keys = Wayland 不會讓程式得知其他程式中按下的按鍵。
lack-over-fullscreen = 合成器會讓寵物留在全螢幕視窗後方。
lack-sway = sway 沒有回應。請檢查 SWAYSOCK，再重新啟動 Perch。
lack-hyprland = Hyprland 沒有回應。請檢查 HYPRLAND_INSTANCE_SIGNATURE，再重新啟動 Perch。
lack-niri = niri 沒有回應。請檢查 NIRI_SOCKET，再重新啟動 Perch。
lack-kwin = KWin 沒有執行 Perch 的指令碼。請在 Plasma 工作階段中重新啟動 Perch。
lack-gnome = 這需要 Perch 的 Shell 擴充功能。請執行 `perch setup gnome`，然後登出再登入。
lack-windows = 這個合成器不提供此資訊。sway、Hyprland、niri、KDE 和 GNOME 則會提供。
lack-hyprland-keys = Hyprland 只接受自己設定檔中的按鍵。請在其中加入：{ $line }
lack-idleness = 這個合成器不提供此資訊。若 30 分鐘內視窗沒有變動，也沒有碰觸寵物，就會視為你已離開。
lack-macos-keys = Perch 在 macOS 上不會讀取此資訊。
lack-macos-hotkeys = 請在「捷徑」App 中，為 `perch hide`、`perch show` 和 `perch pose NAME` 指定按鍵。

## Connecting a coding agent

agent-next-claude = 請重新啟動 Claude Code。它只會在你信任的資料夾中執行掛鉤。
agent-next-codex = Codex 會略過尚未核准的新掛鉤：請在其中輸入 /hooks。
agent-next-gemini = 請重新啟動 Gemini CLI。它只會在你信任的資料夾中執行掛鉤。
agent-next-cursor = 請重新啟動 Cursor。
agent-next-copilot = 請重新啟動 Copilot CLI。
agent-next-opencode = 請重新啟動 opencode。
agent-no-program = 找不到 perch 程式：{ $cause }
agent-path-not-unicode = 其路徑不是 Unicode；請移到別處
agent-file-left-alone = 未更動 { $path }，原因：{ $reason }；請修正後再試
agent-file-not-utf8 = 檔案不是以 UTF-8 儲存
agent-file-read-only = 檔案是唯讀的
agent-file-no-object = 內容不是 JSON 物件
agent-file-hooks-no-object = "hooks" 不是物件
agent-file-no-list = "hooks.{ $event }" 不是清單
agent-file-foreign = 檔案不是 Perch 寫入的
agent-file-bad-json = 不是有效的 JSON：{ $error }
agent-file-key-twice = "{ $key }" 出現了兩次

## Conditions and formulas

condition-no-fact = 沒有「{ $name }」這項事實；{ $remedy }
condition-unreadable = 這不是條件；請寫成如 "pet.hungry and not user.away"
condition-calm = 平靜 { $seconds } 秒
condition-surroundings = 合適的環境
condition-never = 永不
condition-always = 總是
condition-calm-seconds = 平靜的秒數
condition-piece-state = { $id } 處於 { $state }
condition-in-world = 位於 { $name }
condition-visited = 去過 { $name }
condition-first-pet = { $id } 是第一隻寵物
condition-present = { $id } 在外面
formula-unknown-name = 無法辨識「{ $name }」；{ $remedy }
formula-too-long = 超過 { $limit } 項的上限；請簡化
formula-ends-too-soon = { $what ->
    [operator] 算式不完整；請加上運算子
    [term] 算式不完整；請加上數字或名稱
   *[sign] 算式不完整；請加上「{ $what }」
}
formula-unreadable = { $what ->
    [operator] 無法解讀「{ $rest }」；該處需要運算子
    [term] 無法解讀「{ $rest }」；該處需要數字或名稱
   *[sign] 無法解讀「{ $rest }」；該處需要「{ $what }」
}
formula-no-function = 沒有「{ $name }」這個函式；{ $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] 飽足度 { $change }
    [mood] 心情 { $change }
    [affinity] 親密度 { $change }
   *[coins] 金幣 { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = 這些日子還需要時間；請加上 "at"，例如 09:00
when-no-days = 「{ $typed }」未指明日子；搭配 "at" 時，請用 day、weekday、weekend 或 mon,fri 之類的清單
when-one-way = 請擇一指定時間："in" 10m、"at" 14:30、"every" 45m，或 "every" day "at" 09:00
when-no-span = 「{ $typed }」不是時段；請寫成如 22:00-07:00，或填 none
when-empty-span = 安靜時段的開始與結束相同；請指定兩個不同的時間
when-no-length = 「{ $typed }」不是一秒到一年之間的時間長度；請寫成如 90s、10m 或 1h30m
when-no-time = 「{ $typed }」不是時刻；請寫成如 14:30
when-no-date = 「{ $typed }」不是日期與時間；請寫成如 "2027-01-31 09:00"

## How often a reminder comes

when-timer = 倒數 { $length }
when-every = 每 { $length }
when-once = 單次
when-weekly = { $set ->
    [day] 每天 { $time }
    [weekday] 每個平日 { $time }
    [weekend] 每個週末 { $time }
   *[list] 每{ $days } { $time }
}
when-day = { $day ->
    [mon] 週一
    [tue] 週二
    [wed] 週三
    [thu] 週四
    [fri] 週五
    [sat] 週六
   *[sun] 週日
}
when-day-separator = 、

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = 找不到檔案；請補上，或更正名稱
source-outside = 「{ $path }」指向套件之外；請把所有檔案都放在套件內
source-too-large = 檔案超過 { $limit } MiB 的上限；請縮小
source-too-many-entries = 內容超過 50,000 個項目的上限；請拆分
source-unpacks-too-large = 解壓縮後超過 2 GiB 的上限；請拆分
source-bad-zip = 無法以 zip 壓縮檔讀取（{ $cause }）；請重新下載或壓縮
source-bad-7z = 無法以 7z 壓縮檔讀取（{ $cause }）；請重新下載或壓縮
source-other-archive = 這是 { $kind } 壓縮檔，但只支援 zip 和 7z；請解壓縮後改用資料夾
source-name-not-utf8 = 名稱不是 UTF-8；請重新命名
source-encrypted = 檔案有密碼保護；請解壓縮後改用資料夾
source-unusual-compression = 使用了少見的壓縮方式；請解壓縮後改用資料夾
source-unreadable = 無法讀取（{ $cause }）；請檢查檔案及其權限
source-not-ordinary = 不是一般檔案
source-names-guessed = 壓縮檔未標明檔名的編碼，「{ $name }」是推測的結果；若不正確，請用可選擇編碼的程式解壓縮，再改用資料夾

## Pictures and colours

art-undecodable = 圖片已損毀或類型不明（{ $cause }）；請重新匯出為 PNG
art-too-large = 圖片為 { $width } x { $height } px，超過每邊 { $limit } px 的上限；請縮小
art-empty = 圖片為 { $width } x { $height } px，沒有內容可顯示；請重新繪製或匯出
art-too-many-pixels = 加上這張後，套件的圖片合計超過 10 億像素的上限；請縮小或減少圖片
art-lfs-pointer = 這只是圖片的 Git LFS 指標；請下載圖片本身，或執行 `git lfs pull`
art-bad-gif = GIF 已損毀（{ $cause }）；請重新匯出
art-too-many-frames = 超過每個片段 10,000 個影格的上限；請移除一些
art-missing-frames = 影格比標示的數量少；請重新匯出
art-too-long = 影格占用的空間超過 256 MiB 的上限；請縮小或減少影格
art-no-colour = 「{ $typed }」不是顏色；請寫成如 #c07236
art-no-palette = 調色盤須為成對的顏色（例如 { $example }）或 none
art-palette-too-long = 調色盤最多 { $limit } 對顏色；請刪減一些

## Finding packs

find-path-not-utf8 = { $path } 不是 UTF-8，無法從該處執行套件；請重新命名
find-no-path = { $path } 不存在；請檢查路徑
find-several = { $path } 含有多個套件；請指定其中一個：{ $places }
find-no-pack = 在 { $path } 找不到套件；{ $remedy }
find-other-file = { $place } 不是套件：{ $what }
find-only-other-files = 在 { $place } 找不到套件：{ $what }
find-inner-archive = 裡面還有另一個壓縮檔 { $name }；請解壓縮後改用該檔
find-no-manifest = 壓縮檔中沒有這個寵物所需的檔案；請加在最上層
find-it-is = { $kind ->
    [empty] 這是空檔案；請重新下載
    [lfs] 這只是 Git LFS 指標；請下載檔案本身，或執行 `git lfs pull`
    [live2d] 這是 Live2D 模型，只有 Live2D 自家的閉源程式庫能繪製；請錄成 GIF 後再安裝
    [spine] 這是 Spine 動畫；請從 Spine 匯出為 GIF 後再安裝
    [mmd] 這是 MikuMikuDance 檔案；請用 Blender 將模型轉為 .glb 後再安裝
    [model] 這是不支援的 3D 模型類型；請用 Blender 連同動畫匯出為 .glb 後再安裝
    [engine] 這是遊戲引擎的資源包；請將美術素材匯出為 GIF 或 .glb 後再安裝
    [drawing] 這是繪圖軟體的專用檔案；請將影格匯出為 PNG，再對其使用 `perch new NAME --from`
    [video] 這是影片；請轉為 GIF 後再安裝
    [program] 這是程式，Perch 絕不會執行；請尋找只含寵物的下載檔
    [picture] 這是靜態圖片；請用 `perch new NAME --from` 或面板的「創作」頁，把圖片做成寵物
    [page] 這是網頁，而不是網頁提供的檔案；請用網頁上的按鈕下載
   *[partial] 這是尚未下載完成的檔案；請等待完成，或重新下載
}
find-file-is = { $kind ->
    [live2d] { $name } 是 Live2D 模型，只有 Live2D 自家的閉源程式庫能繪製；請錄成 GIF 後再安裝
    [spine] { $name } 是 Spine 動畫；請從 Spine 匯出為 GIF 後再安裝
    [mmd] { $name } 是 MikuMikuDance 檔案；請用 Blender 將模型轉為 .glb 後再安裝
    [model] { $name } 是不支援的 3D 模型類型；請用 Blender 連同動畫匯出為 .glb 後再安裝
    [engine] { $name } 是遊戲引擎的資源包；請將美術素材匯出為 GIF 或 .glb 後再安裝
    [drawing] { $name } 是繪圖軟體的專用檔案；請將影格匯出為 PNG，再對其使用 `perch new NAME --from`
    [video] { $name } 是影片；請轉為 GIF 後再安裝
    [program] { $name } 是程式，Perch 絕不會執行；請尋找只含寵物的下載檔
    [picture] { $name } 是靜態圖片；請用 `perch new NAME --from` 或面板的「創作」頁，把圖片做成寵物
    [page] { $name } 是網頁，而不是網頁提供的檔案；請用網頁上的按鈕下載
   *[partial] { $name } 是尚未下載完成的檔案；請等待完成，或重新下載
}
find-id-taken = 另一個套件已使用 ID「{ $wanted }」，因此這個改為「{ $id }」；請將其中一個重新命名
find-unknown = 沒有「{ $name }」這個套件或檔案；{ $remedy }
find-not-installed = 尚未安裝套件「{ $id }」；請見 `perch list`
find-rival-default = 「{ $winner }」也要求成為預設，且已獲採用；請移除其中一個
find-pack-gone = { $path } 已不含這個套件；請將它還原
find-more-errors = { $first }（還有 { $count } 個：請見 perch check）

## Installing and uninstalling

install-exists = 「{ $id }」已安裝於 { $path }；加上 --replace 即可覆蓋安裝
install-id-taken = 另一個套件已使用 ID「{ $wanted }」，因此這個改為「{ $id }」
install-other-parent = { $path } 以 { $parent } 為基礎，但收藏庫中對應的內容不同；請同時指定兩者，並加上 --replace
install-manifest-kept = 已保留原先安裝的版本；若要重新推測，請先解除安裝
install-in-library = { $place } 已在收藏庫中，編輯時會自動重新載入
install-hidden-folder = { $path } 含有 { $name }，取代時會一併移除；請先將它移出
install-only-files = Perch 只能安裝檔案和資料夾
uninstall-unknown = 並未安裝套件「{ $name }」；{ $remedy }
uninstall-built-in = 「{ $name }」是內建套件，無法解除安裝；可用 `perch remove` 送走它的寵物
uninstall-link-in-trash = { $path } 只是連結，因此已移到垃圾桶
uninstall-work-in-trash = { $path } 可能含有你的作品，因此已移到垃圾桶
uninstall-borrowed = { $path } 屬於其他程式；請在該程式中移除
uninstall-shared = { $path } 還含有其他套件；請手動移除

## Sharing a pack

share-over-itself = { $path } 含有套件本身；請選擇其他位置
share-private = 「{ $name }」限私人使用，這類套件一律不能匯出
share-private-with-rights = 「{ $name }」限私人使用（{ $rights }），這類套件一律不能匯出
share-does-not-fit = 「{ $name }」無法寫成 pet.ron：{ $error }
share-no-licence = 未註明授權，別人無從得知可以如何使用
share-folder-exists = { $path } 已存在，未予更動；請改用其他名稱

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = 還有 { $count } 個類似的問題
read-line-column = 第 { $line } 行第 { $column } 欄
read-line = 第 { $line } 行
read-place-of-field = { $place }（{ $path }）
read-too-many-values = 超過 1,000,000 個值的上限；請移除一些
read-encoding-guessed = 不是 UTF-8，因此編碼是推測的（{ $encoding }）；請另存為 UTF-8，以確保文字正確
read-too-deep = 巢狀結構超過 { $limit } 層的上限；請減少層數
read-no-json-object = 沒有 JSON 物件；請將欄位寫在 {"{"} 和 {"}"} 之間
read-bad-json = 這不是有效的 JSON（{ $cause }）；請檢查該處的逗號、引號和括號
read-missing = 缺少此項；請加上：{ $wanted }
read-will-not-do = 這裡不能用 { $found }；請改用：{ $wanted }
read-will-not-do-ignored = 這裡不能用 { $found }；請改用：{ $wanted }，否則會被忽略
read-want-text = 加上引號的文字
read-want-either = { $first } 或 { $second }
read-want-flag = true 或 false
read-want-boolean = true 或 false，不加引號
read-want-number = { $min } 到 { $max } 的數字
read-want-whole-number = { $min } 到 { $max } 的整數
read-want-plain-number = { $min } 到 { $max } 的數字，不加千分位符號
read-want-vector = [x, y, z]，數字介於 { $min } 到 { $max }
read-want-colour = 顏色，例如 "#c07236"
read-want-list = 以 [ ] 括住的清單
read-want-named-values = 以 ( ) 或 {"{"} {"}"} 括住的具名值
read-want-object = 以 {"{"} {"}"} 括住的物件
read-unknown-word = 無法辨識，因此改用「{ $word }」；{ $remedy }
read-rounded = { $number } 會視為 { $rounded }；請用整數
read-out-of-range = 超出範圍，因此改用 { $clamped }；請用 { $min } 到 { $max } 的數字
read-misspelt-field = 無法辨識這個欄位，已忽略；你是指「{ $meant }」嗎？
read-unknown-field = 無法辨識這個欄位，已忽略；{ $remedy }

## RON files

ron-no-pet = 這不是寵物；請將欄位寫在 ( 和 ) 之間
ron-after-end = 這出現在最後一個括號之後；請檢查上方是否有多餘的 )
ron-open-comment = 這段註解沒有結尾；請用 */ 結束
ron-no-number = { $word } 不是數字；若是文字，請寫成 "{ $word }"
ron-no-colon = 「{ $shown }」需要冒號和值；請補上
ron-never-closed = 這個括號沒有閉合；請加上 { $closer }
ron-still-open = { $opened }的括號尚未閉合；請加上 { $closer }
ron-no-comma = 這前面少了逗號；請補上
ron-wrong-quote = 不能用這種引號；請用半形雙引號（"）括住文字
ron-wrong-comment = 這不是註解；註解請以 // 開頭
ron-ends-too-soon = 檔案不完整；請加上：{ $wanted }
ron-stranger = { $found } 不能放在這裡；此處需要：{ $wanted }
ron-want-value = 一個值
ron-want-name = 名稱或 { $closer }
ron-open-text = 這段文字沒有結尾；請用 " 結束

## XML files

xml-doctype = 含有 DOCTYPE，其中的實體一律不會展開；請移除
xml-too-many-nodes = 超過 200,000 個節點的上限；請縮短
xml-invalid = 這不是有效的 XML（{ $error }）；請檢查該處的標籤和引號，並將 < 和 & 寫成 &lt; 和 &amp;
xml-ignored = 已忽略 { $key }="{ $typed }"；請用{ $wanted }
xml-want-number = 數字
xml-want-pair = 兩個數字，例如 64,128

## glTF files

gltf-extension = 需要擴充功能 { $extension }；請停用它後重新匯出
gltf-missing-bones = 這個 VRM 虛擬化身缺少骨骼 { $bones }；請在製作它的程式中指定後重新匯出
gltf-no-motion = 這個 VRM 動畫沒有牽動任何骨骼或表情；請連同動作重新匯出
gltf-no-mesh = 沒有任何三角形；請連同網格重新匯出
gltf-zip = 這是 zip 壓縮檔；請在 "path" 或 "url" 旁加上 "unzip": "*"
gltf-needs-file = 需要檔案「{ $path }」：{ $cause }
gltf-too-many-seconds = 超過 { $most } 秒的上限；請簡化
gltf-too-many-bytes = 資料超過 { $most } 位元組的上限；請簡化
gltf-too-many-numbers = 超過 { $most } 個數值的上限；請簡化
gltf-too-many-nodes = 超過 { $most } 個節點的上限；請簡化
gltf-too-many-morphs = 有動畫的變形目標超過 { $most } 個的上限；請簡化
gltf-too-many-joints = 牽動蒙皮的關節超過 { $most } 個的上限；請簡化
gltf-too-many-triangles = 超過 { $most } 個三角形的上限；請簡化
gltf-too-many-morphed = 頂點數乘以變形目標數超過 { $most } 的上限；請簡化
gltf-too-many-vertices = 超過 { $most } 個頂點的上限；請簡化
gltf-too-many-materials = 含貼圖的材質超過 { $most } 個的上限；請簡化
gltf-damaged = 已損毀，或不是 glTF 2.0（{ $cause }）；請重新匯出
gltf-cause-header = 檔頭有誤
gltf-cause-lfs = 這只是模型的 Git LFS 指標
gltf-cause-no-part = 參照了不存在的部分
gltf-cause-cut-short = 資料不完整
gltf-cause-unknown-type = 部分資料的型別不明
gltf-cause-draco-misfit = Draco 資料與網格不符
gltf-cause-sparse-long = 部分稀疏資料過長
gltf-cause-sparse-range = 部分稀疏資料超出範圍
gltf-cause-not-finite = 含有非有限的數值
gltf-cause-no-node = 參照了不存在的節點
gltf-cause-circular = 有節點是自己的祖先，或有兩個父節點
gltf-cause-node-place = 有節點的位置不是有限值
gltf-cause-meshopt = 無法解壓縮 meshopt 資料
gltf-cause-draco = 無法解壓縮 Draco 資料
gltf-cause-draco-attribute = Draco 資料缺少屬性
gltf-cause-no-sampler = 有動畫缺少取樣器
gltf-cause-key-order = 有動畫的關鍵影格順序錯亂
gltf-cause-key-number = 有動畫的時間點與值的數量不同
gltf-cause-no-joint = 有頂點用到蒙皮中沒有的關節
gltf-cause-attributes = 有網格的屬性長度不一
gltf-cause-no-corner = 有三角形用到網格中沒有的頂點
gltf-cause-no-pixels = 有貼圖沒有任何像素
gltf-cause-texture = 貼圖：{ $error }

## The formats, and where people get packs of each

format-what-a-pack-is = 套件是資料夾或 .zip、.7z、.jacky 壓縮檔，內含 pet.ron、pal.json、model.json、cast.json 或 cast.ts、desktop_pet_studio_workshop.json、Codex 的 pet.json、Shimeji 的圖片、DyberPet 角色，或 Jacky 造型的 manifest.json 或 character.json；也可以是 .vrm、.vrma、含動畫的 .glb、GIF、PNG 或 WebP、Aseprite 檔、eSheep 的 animations.xml、Codex 精靈圖，或工作坊套件的資訊清單
format-title-perch = Perch
format-source-perch = 任何人都能在「創作」頁做一隻，再以 zip 檔傳給你。
format-title-desk-pals = Desk Pals
format-source-desk-pals = GNOME 擴充功能 Desk Pals 的像素寵物。它安裝過的寵物已列在這裡。
format-title-model = 3D 模型
format-source-model = 任何含動畫的 .glb 檔。Quaternius 和 Kenney 免費提供動物與人物。
format-title-vrm = VRM 虛擬化身
format-source-vrm = .vrm 檔的虛擬化身，以及 .vrma 檔的動畫。可用 VRoid Studio 製作，在 VRoid Hub 分享。
format-title-workshop = 工作坊
format-source-workshop = Desktop Pet Studio 的 Steam 工作坊中的寵物、動作和商店物品。
format-title-jacky = Jacky
format-source-jacky = Jacky 自家工作坊中的造型，格式為 .jacky 檔。
format-title-dyberpet = DyberPet
format-source-dyberpet = DyberPet 的角色，其網頁列有大家的作品。
format-title-aseprite = Aseprite
format-source-aseprite = 任何帶有 idle、walk 等標籤的精靈圖。像素繪師會在 itch.io 分享。
format-title-codex = Codex
format-source-codex = 大型圖庫以 zip 檔提供。Codex 和 Petdex 安裝過的寵物已列在這裡。
format-title-shimeji = Shimeji
format-source-shimeji = 繪師以壓縮檔分享，以 DeviantArt 上最多。下載後直接安裝即可。
format-title-cast = 遊戲角色
format-source-cast = 以 web-scumm 製作的遊戲中的角色。
format-title-esheep = eSheep
format-source-esheep = 每隻寵物是一個 animations.xml，位於 eSheep 原始碼的 Pets 資料夾。
format-title-animation = 動態圖片
format-source-animation = 任何 GIF，或一整個資料夾以動作命名的 GIF，例如 vscode-pets 的 media 資料夾。

## Packs that cannot be used or copied

read-broken-pack = { $place } 修復後才能使用：{ $errors }
read-only-care = { $id } 只有照顧內容，沒有寵物；安裝後會出現在 `perch shop`
read-too-many-animations = 動畫數量超過 { $limit } 個的上限；請移除一些
read-folders-too-deep = 資料夾層數太深，或連結形成循環
read-stray-link = 已略過這個連結：它未指向套件內的任何項目
read-left-out = 已略過：{ $why }

## What makes a pet look wrong

review-unreachable = 這些狀態只能用 `perch pose` 進入：{ $lost }；請為每個狀態設定 weight，或列在其他狀態的 next 中
review-unused-clips = 沒有狀態會顯示這些片段：{ $unused }；請為每個片段設定狀態，或將其移除
review-unused-pictures = 沒有片段用到這些圖片：{ $unused }；請加以使用，或移到名為 _src 的資料夾
review-opaque = 這些項目的背景不透明，會顯示成方框：{ $names }；請擦除背景，並以透明格式儲存
review-no-pet = { $id } 不是寵物，因此 { $fact } 對它永遠不成立；請改用旗標判斷
review-garbled-name = 名稱「{ $name }」混用多種文字，像是編碼不同造成的；若不正確，請將檔案存為 UTF-8
review-gap = { $clip } 差 { $px } px
review-floating = 這些片段中的腳懸在地面上方：{ $clips }；請把每個片段的腳畫在同一高度，或更正套件中標示的腳部位置
review-sinking = 這些片段中的腳陷入地面：{ $clips }；請把每個片段的腳畫在同一高度，或更正套件中標示的腳部位置
review-canvas = { $width } x { $height } px
review-outsize-clip = { $clip }（{ $canvas }，{ $times } 倍）
review-outsize = 寵物在這些片段中會改變大小：{ $clips }；請畫在牠 { $canvas } 的畫布上，或分別設定 scale

## Fields that several formats have

read-ignored = 已忽略：{ $why }
read-same-reminder = 前面的提醒已有相同的 ID 或文字，因此略過這一則；請給它專屬的 ID
read-add-reminder-text = 寵物要說的話
read-no-pose = 寵物沒有「{ $pose }」這個動作；{ $remedy }
read-want-image = PNG、GIF、PPM 或 PGM 檔
read-want-wav = WAV 檔
read-absolute-path = { $typed } 是絕對路徑，指向套件之外，其他玩家不會有這個檔案；請把檔案複製進來，並使用 assets/frame_01.png 之類的相對路徑
read-no-folder = 找不到 { $typed }，因為 { $manifest } 旁沒有「{ $folder }」資料夾；路徑是相對於該檔案的，請把資料夾移過去
read-cover-too-large = 超過每邊 4096 px 或合計 8,388,608 像素的上限；請縮小
read-sounds-too-large = 套件的音效合計超過 32 MiB 的上限，因此這個音效不會播放；請縮短音效
read-unplayable = { $path }：無法播放（{ $error }）；請重新匯出為 16 位元 WAV
read-unknown-topic = 無法辨識這個話題，因此永遠不會說出；{ $remedy }
read-topic-length = 有 { $count } 句台詞；每個話題請給 1 到 { $most } 句
read-line-length = 這句台詞有 { $count } 個字元；請用 1 到 { $most } 個
read-no-placeholder = {"{"}{ $name }{"}"} 不是預留位置，因此這句台詞永遠不會說出；{ $remedy }
read-only-first = 只有前 { $limit } 個有效；請移除其餘的
read-hotkey-edits-text = 編輯文字時會用到 { $hotkey }；請加上 Alt，或改用 F6 之類的按鍵
read-want-span = 以秒為單位的 [min, max]，須大於 0 且 min 在前，例如 [4, 12]
read-no-colour = 這不是顏色；請用如 "#f0c040" 或 "gold" 的寫法
read-too-many-colours = 超過 { $limit } 種顏色的上限；請移除一些
read-bad-colour-pair = 已略過這一對；兩個顏色都請寫成六位數，例如 "#2c1818"
read-bad-price = 無法讀取價格，因此不會販售；請修正價格
read-no-id = 沒有 ID 或名稱，因此已略過；請補上
read-same-id = 前面的項目已有這個 ID，會被這一項取代；請將其中一個重新命名
read-min-above-max = 大於 max_{ $stat }，因此永遠不成立；請將兩者對調
read-add-trigger = 觸發條件，例如 "hunger_low"

## What a clip is for: when the pet shows it

role-dance = 跳舞
role-carry = 叼著玩具
role-ceiling = 在天花板上
role-climb = 攀爬
role-land = 著地
role-fall = 掉落
role-jump = 跳躍
role-held = 被拎著
role-lie = 趴下
role-sleep = 睡覺
role-sit = 坐著
role-run = 奔跑
role-walk = 走路
role-eat = 吃東西
role-beg = 肚子餓
role-mope = 難過
role-happy = 被撫摸
role-talk = 說話
role-wave = 揮手
role-typing = 一起打字
role-bat = 撥弄玩具
role-startle = 嚇一跳
role-idle = 站著
role-pastime = 消遣
role-left-out = 不使用
role-sitdown = 坐下
role-standup = 起身
role-lying = 趴著

## 3D models. A key is a named pose, and a coat is another look for a base model.

model-made-from-others = （由其他片段組成）
model-cannot-change = { $path } 修復後才能更改：{ $error }
model-over-budget = 有 { $count } 個三角形，超過 OBJ 匯出的額度 { $budget }；請減少面數，例如使用 Blender 的 Decimate 修改器
model-all-hidden = 這會隱藏整個模型；請拿掉一個節點
model-no-height = 缺少此項，因此動物的高度為 { $metres } 公尺；請補上
model-flat = 模型在 idle 的第一個影格是扁平的；請以 +Y 朝上匯出
model-no-material = glTF 中沒有材質「{ $name }」；{ $remedy }
model-no-feet = 未指定腳，因此腳可能會滑動；請指定腳底的骨骼
model-stuck-feet = 這些骨骼在走路時不會向後移動，因此腳可能會滑動；請指定腳底的骨骼
model-add-name = 選單上的文字，例如 "Shiba Inu"
model-blank-name = 內容空白；請填寫選單上的文字
model-stays-private = 它以私人模型為基礎，因此仍限私人使用；請移除此項
model-private-base = 這個基底限私人使用，因此套用其上的毛色也是
model-rights-not-private = 含有 rights 的模型僅供個人使用；請加上 "private": true
model-private-built-in = 私人模型不能內建；請放在你自己的收藏庫中
model-not-to-pass-on = 其條款不允許轉交他人
model-then = { $first }，接著 { $second }
model-no-key = 沒有關鍵姿勢「{ $name }」；{ $remedy }
model-no-clip = 沒有片段「{ $name }」；{ $remedy }
model-too-many-entries = 超過 { $limit } 個的上限；請移除一些
model-needed-clip = 缺少此項；請為它指定 glTF 中的片段：{ $remedy }
model-misspelt-clip = 寵物不會自行使用這個名稱的片段；你是指「{ $plain }」嗎？
model-too-many-frames = 合計有 { $frames } 個影格，超過這種大小的模型 { $most } 個的上限；請降低 fps
model-no-animation = glTF 中沒有片段「{ $typed }」；{ $remedy }
model-clip-circle = 它由自己組成，形成循環（{ $circle }）；請讓其中一個改由關鍵姿勢或 glTF 產生
model-one-way = 片段只能用一種方式產生；請從 "clip"、"key"、"blend" 和 "reverse" 中擇一
model-vain-field = 在這樣產生的片段中沒有作用；請移除
model-clip-too-long = 超過 { $limit } 個影格的上限；請降低 fps 或縮短
model-empty-part = 從這裡到結尾（{ $seconds } 秒）之間沒有內容；請提早開始
model-blend-ends = 混合須有兩端；請指定兩個片段或關鍵姿勢，例如 ["stand", "sit"]
model-no-clip-or-key = 沒有片段或關鍵姿勢「{ $name }」；{ $remedy }
model-add-bone = 骨骼名稱
model-past-the-end = glTF 的片段在 { $seconds } 秒結束，因此改用該值；請調低
model-chain-too-long = 模型互相繼承超過 { $limit } 層的上限；請縮短繼承鏈
model-no-parent = 這個模型旁和收藏庫中都沒有模型「{ $typed }」；{ $remedy }
model-parent-circle = 「{ $typed }」又指回這個模型，形成循環；請移除一個 "extends"
model-two-bases = 「{ $first }」和「{ $second }」都是基底，毛色會套用在前者；請只保留一個
model-add-kind = "gltf"，毛色則用 "recolor" 或 "texture"
model-no-bone = glTF 中沒有骨骼「{ $name }」；{ $remedy }
model-too-many-followers = 跟隨骨骼超過 { $limit } 根的上限；請移除一些
model-follower-circle = 這根骨骼會隨「{ $name }」移動，使後者跟隨自己而形成循環；請指定腿部的骨骼
model-zero-scale = 骨骼不能縮放為零；請用大於 0 的數字
model-no-direction = 未指向任何方向；請指定方向，例如 [0, -1, 0] 表示向下
model-nothing-to-aim = 骨骼是朝第一根子骨骼對準的，但這根沒有子骨骼；請用 "rot"
model-no-frame = 該片段沒有這個影格；請用 { $name }_0 到 { $name }_{ $last }
model-other-kind = 只有「{ $name }」類型會用到；請移除，或更改類型
model-coat-needs-texture = 毛色需要含貼圖的模型；純色請用 "colors"
model-add-coat = 毛色的圖片，例如 "coat.png"
model-coat-size = 大小為 { $width } x { $height } px；請改為 { $side } x { $side }，並比照貓咪的配置
model-add-ramp = ["#dark", "#light"]，即漸層的兩端
model-ramp-ends = 漸層須有兩端；請先給深色，再給淺色
model-reserved-action = 「{ $name }」在每種動物身上都已有用途；請重新命名這個動作及其片段
model-action-no-clip = 沒有片段「{ $name }」，因此永遠不會被選中；{ $remedy }
model-action-no-pose = 沒有其姿勢所需的片段「{ $pose }」，因此永遠不會被選中；請補上
model-not-animated = 沒有動畫；請連同 idle 和 walk 動畫一起匯出

## Where a 3D model comes from

model-add-src = glTF 檔，例如 "model.glb"
model-no-place = 未指明位置；請提供 "path"，或 "url" 和 "hash"
model-vain-hash = 只有 "url" 會用它來驗證；請移除
model-is-blend = 必須由 Blender 轉換；請寫成 {"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"}
model-needs-hash = 網址還需要雜湊值；請寫成 {"{"}"url": …, "hash": "sha256-…"{"}"}
model-cannot-cache = 無法存放在 { $place }（{ $error }）；請檢查該資料夾
model-only-one-file = 只能取得一個檔案；請改用包含所有內容的 .glb
model-add-hash = 檔案的雜湊值，或填 "" 讓 `perch install` 告訴你
model-bad-hash = 這不是 SHA-256 雜湊值；請填 ""，讓 `perch install` 告訴你正確的值
model-other-hash = { $name } 的雜湊值是 { $hash }，因此未採用；若要使用，請寫成 "src": "{ $name }"
model-not-downloaded = 尚未下載；請對 { $folder } 執行 `perch install`，或把檔案放進該資料夾
model-wrong-download = 下載內容的雜湊值是 { $hash }，因此未保留；若你信任它，請在這裡填入該值
model-bad-address = 只會下載 https:// 和 http:// 網址；檔案請用 "path"
model-cannot-download = 無法下載（{ $cause }）；請再試一次，或自行下載到模型的資料夾
model-download-too-large = 超過 { $limit } MiB 的上限；請用較小的模型
model-nothing-unzipped = zip 中沒有符合「{ $glob }」的項目；請更正 "unzip"
model-no-gltf-unzipped = 解壓縮的檔案中沒有 .glb 或 .gltf；請更正 "unzip"，或加上 "blend"
model-no-blend-unzipped = 解壓縮的檔案中沒有這個 .blend；{ $remedy }
model-blender-output = Blender 寫出的內容：{ $error }
model-blender-not-allowed = 這個模型必須由 Blender 轉換，過程中會在你的電腦上執行套件的程式碼；若你信任它，請用 `perch install --run-blender`
model-blender-cannot-unpack = 無法解壓縮給 Blender 使用（{ $error }）；請檢查暫存資料夾
model-blender-missing = 尚未安裝 Blender；請安裝，並確認 `blender` 在 PATH 中
model-blender-cannot-run = Blender 無法轉換（{ $error }）；請檢查指令碼
model-blender-stopped = 已在 { $count } 分鐘後中止
model-script-wrote-nothing = Blender 指令碼沒有寫出 glTF；它必須匯出到 "--" 之後的路徑
model-script-wrote-nothing-saying = Blender 指令碼沒有寫出 glTF（{ $said }）；它必須匯出到 "--" 之後的路徑
model-script-failed = Blender 指令碼執行失敗；它必須匯出到 "--" 之後的路徑
model-script-failed-saying = Blender 指令碼執行失敗（{ $said }）；它必須匯出到 "--" 之後的路徑

## Perch's own format

perch-add-state-name = 它的名稱
perch-add-posture = 姿態
perch-no-turns = 沒有任何項目；請加入一個，例如 [(say: "Hello")]
perch-idle-action = 沒有任何作用；請指定下列其中之一：{ $choices }
perch-span-order = 請把較短的時間放在前面，且較長的須至少為 { $least }
perch-not-a-pair = 需要兩個數字；請寫成如 (24, 39)
perch-too-many-entries = 超過 { $limit } 個的上限；請移除一些
perch-no-frames = 沒有影格；請指定一些，例如 "walk*.png"
perch-empty-row = 該處沒有圖案；請選擇有影格的列
perch-add-corner = 一個角的座標，例如 (-10, -40)
perch-add-click-state = 點按後進入的狀態
perch-condition-form = 一個條件只能表達一件事；請指定下列其中之一：{ $choices }
perch-add-prop-state = 道具的狀態
perch-model-size = { $path }：尺寸不在 1 公分到 50 公尺之間；請以公尺為單位匯出
perch-not-in-room = 房間不能有此項；請移除此項或 room 區塊
perch-not-in-toy = 玩具不能有此項；請移除此項或 toy 區塊
perch-no-pose-to-lend = 沒有可出借的動作；請在 poses 下列出一個
perch-member-limit = 場景須有 1 到 { $limit } 個成員；請增減成員
perch-member-id-taken = 另一個成員已使用 ID「{ $id }」；請將其中一個重新命名
perch-too-many-variants = 超過 { $limit } 個的上限；請移除一些
perch-belongs-in-rig = 有 rig 的寵物會從 rig 取得此項；請移過去，或將其移除
perch-no-art = 沒有圖稿；請加入一些，例如 clips: {"{"}"idle": "idle*.png"{"}"}
perch-add-picture = 它的圖片
perch-rights-need-private = 含有 rights 的寵物僅供個人使用；請加上 private: true
perch-no-prompt-texts = 沒有任何項目；請加入一個，例如 {"{"}"en": "Draw it waving"{"}"}
perch-add-prompt-name = 提示詞的名稱
perch-too-many-frames = 套件合計超過 200,000 個影格的上限；請移除一些
perch-no-picture-near = 沒有圖片「{ $typed }」；請補上，或者你是指「{ $near }」嗎？
perch-no-picture = 沒有圖片「{ $typed }」；請補上，或更正名稱
perch-add-cell = 單一影格的大小，例如 cell: (32, 32)
perch-cells-misfit = 精靈圖為 { $x } x { $y } px，這些格子無法剛好填滿；請更正
perch-route-goes-nowhere = 沒有去向；請指定下列其中之一：{ $choices }
perch-add-beat = 擺動一次的秒數
perch-no-legs = 沒有任何項目；請加入一個，例如 (by: (100, 0), seconds: 1)
perch-add-seconds = 所需的時間
perch-given-twice = 指定了兩次，只有這一個有效；請移除其中一個
perch-later-format = 這個 Perch 支援格式 { $format }；請更新 Perch 以執行這個套件
perch-add-weight = 權重，例如 1
perch-add-beats = 這個部分可持續的時間
perch-add-clip = 要顯示的片段
perch-add-seeks = 對方提供的東西
perch-add-fate-pack = 它會變成的套件
perch-unknown-topic = 無法辨識這個話題，因此永遠不會說出；{ $remedy }
perch-unknown-placeholder = {"{"}{ $name }{"}"} 不是預留位置，因此這句台詞永遠不會說出；{ $remedy }
perch-cannot-copy-picture = 有圖片無法複製：{ $error }
perch-add-room-size = 以公尺為單位的寬度和深度，例如 size: (5, 5)
perch-add-walls = 地板和牆壁的 glTF
perch-piece-limit = 房間須有 1 到 { $limit } 件擺設；請增減擺設
perch-piece-id-taken = 另一件擺設已使用 ID「{ $id }」；請將其中一個重新命名
perch-too-many-blocks = 擺設合計超過 { $limit } 個方塊的上限；請合併一些
perch-add-model = glTF 檔，例如 model: "sofa.glb"
perch-model-limit = 請指定一個模型，供進食或睡覺用的擺設則最多 8 個
perch-add-spot = 以公尺為單位的 x 和 z，例如 at: (1, -2)
perch-outside-room = 這在房間之外，房間的中心是 (0, 0)；請移動它，或加大房間的 size
perch-furniture-askew = 家具須與牆壁對齊；請用 0、90、180 或 270
perch-add-block-corner = 一個角的座標，以公尺為單位，例如 (0.5, 0.4, 0.3)
perch-flat-block = 方塊是扁平的；請指定 "from" 的對角
perch-unknown-name = { $kind ->
    [cue] 沒有訊號「{ $typed }」；{ $remedy }
    [clip] 沒有片段「{ $typed }」；{ $remedy }
    [picture-clip] 沒有圖片片段「{ $typed }」；{ $remedy }
   *[state] 沒有狀態「{ $typed }」；{ $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell 用於精靈圖，而 { $path } 是資料夾；請省略此選項
starter-cells-misfit = { $path } 為 { $width } x { $height } px，{ $cell_width } x { $cell_height } 的格子無法剛好填滿；請更正 --cell
starter-blank-picture = { $path } 中沒有圖案；請選擇其他圖片
starter-no-pictures = { $place } 中沒有圖片；請指定含有 PNG、GIF 或 WebP 影格的資料夾
starter-all-left-out = 所有圖稿都設為不使用；請為其中一組指定用途
starter-unusable = 無法使用這些圖稿：{ $cause }
starter-row = 第 { $row } 列

## Cast files

cast-usage-sheet = 需要精靈圖名稱，以及其他動作（若有）：human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = 需要精靈圖名稱、列，以及起訖欄：cells('ada', 2, 1, 6)
cast-usage-mouths = 需要資料夾，以及每個動作對應的列：mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = 這不是條件，因此永遠不成立；{ $remedy }
cast-one-comparison = 這裡只有 { $first } 有效；若要指定範圍，請在 `all` 中放兩個條件
cast-not-a-pair = 需要兩段文字，例如 { $example }
cast-too-many-pieces = 超過 { $limit } 件擺設的上限；請拆分
cast-add-rect = 它的區域，例如 rect: [280, 300, 80, 100]
cast-bad-rect = 需要 [x, y, width, height]，邊長為 1 到 2048
cast-add-image = 圖片或狀態，例如 states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"}
cast-too-many-states = 超過 { $limit } 個狀態的上限；請移除一些
cast-no-prop-state = 道具沒有這個狀態；{ $remedy }
cast-no-character = 沒有叫「{ $wanted }」且有身體的角色；{ $remedy }
cast-no-pose = { $name } 沒有這個動作，因此改為顯示 { $rest }；{ $remedy }
cast-declares-nothing = 沒有宣告任何內容；請加上 characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"} 或 props
cast-too-many-characters = 超過 { $limit } 個角色的上限；請拆分檔案
cast-character-id-taken = 另一個角色已使用 ID「{ $id }」，因此已略過；請將其中一個重新命名
cast-add-name = 它的名稱，例如 name: 'Ada'
cast-add-colour = 對話框的顏色，例如 color: '#f0c040'
cast-add-sprites = 它的動作，例如 sprites: human('ada')，或 offscreen: true
cast-no-walk = 沒有 walk 動作，因此改為顯示 { $rest }；請補上
cast-no-piece = 沒有這個道具、熱點或角色；{ $remedy }
cast-second-object = 點按沒有第二個對象，因此這條規則永遠不會執行
cast-add-piece = 它適用的擺設
cast-command-skipped = 已略過這個指令；Perch 支援 { $commands }
cast-no-rest-image = 沒有站立用的圖片；請加入一張，例如 idle: ['ada/r3c3']
cast-no-idle = 沒有 idle 動作，因此改為顯示 { $name }；請補上
cast-walk-mouths = 走路沒有嘴型，因此這些永遠不會顯示；請移除
cast-add-open-mouths = 張嘴的圖片，例如 ['talk/t2']
cast-add-closed-mouth = 閉嘴的圖片
cast-too-many-poses = 超過 { $limit } 個動作的上限；請移除一些
cast-ends-early = 檔案提早結束，該處應有{ $wanted }；請補上缺少的部分
cast-endless-comment = 這段註解沒有結尾；請用 */ 結束
cast-too-many-calls = 每個檔案最多可有 { $limit } 次呼叫；請拆分
cast-wanted-object = 以 {"{"} {"}"} 括住的物件
cast-wanted-member = 一組 `key: value`
cast-endless-text = 這段文字沒有結尾；請用相同的引號結束
cast-wanted-plain-text = 純文字
cast-no-image = 沒有這張圖片；請加入 art/{ $id }.png
cast-no-image-or-cell = 沒有這張圖片；請加入 art/{ $id }.png，或補上 art/{ $sheet }.png 中的該格
cast-unexpected = 這裡應為{ $wanted }，卻出現 `{ $found }`；只會讀取單純的值，以及 human()、cat()、cells() 和 mouths() 的呼叫，其他程式碼請直接寫出結果
cast-wanted-equals = 等號
cast-wanted-type-end = 型別的結尾
cast-wanted-number = 數字
cast-wanted-value = 一個值
cast-wanted-comma = 逗號或 { $close }

## Desk Pals

pals-add-animations = 至少一個，例如 "walk"
pals-no-animations = 沒有任何項目；請至少加入一個，例如 "walk"
pals-add-frames = PNG 檔名的清單
pals-no-frames = 清單是空的；請至少指定一個 PNG 檔
pals-too-many-frames = 共列出 { $frame_count } 個影格，超過合計 { $limit } 個的上限；請移除 { $excess } 個
pals-not-plain-png = 「{ $name }」不是單純的 .png 檔名；請把 PNG 放在 pal.json 旁，不要放進子資料夾
pals-wrong-size = 圖片為 { $width } x { $height } px，但 sprite.width 和 sprite.height 是 { $wanted_width } x { $wanted_height }；請調整圖片大小，或更正這兩個值
pals-wrong-version = 這個格式只有第 1 版；請寫成 "format": 1
pals-add-id = ID，例如 "my-pet"
pals-add-name = 寵物的名字
pals-blank-name = 內容空白；請填寫寵物的名字
pals-add-states = 至少一個，且含有 "move": true
pals-too-many-states = 超過 { $limit } 個的上限；請移除一些
pals-no-state-moves = 沒有會移動的狀態；請至少為一個狀態加上 "move": true
pals-reserved-name = 「{ $name }」是引擎的保留名稱；請重新命名這個狀態
pals-not-lowercase = 狀態名稱須為小寫；請改為「{ $name }」
pals-add-animation-name = 其中一個動畫的名稱
pals-no-animation = 沒有動畫「{ $clip }」；{ $remedy }
pals-no-state = 沒有狀態「{ $name }」；{ $remedy }
pals-no-weights = 這裡沒有權重大於 0 的狀態，因此任何狀態都可能接續；請為其中一個設定權重
pals-missing-file = 找不到檔案「{ $name }」；請放到 pal.json 旁
pals-missing-file-near = 找不到檔案「{ $name }」；請補上，或者你是指「{ $near }」嗎？
pals-bad-id = ID 須為 1 到 { $limit } 個小寫字母、數字或連字號；可以試試「{ $mended }」
pals-add-width = 每個影格的寬度，以像素為單位
pals-add-height = 每個影格的高度，以像素為單位

## Codex pets

codex-rows-ignored = 指定列的動畫會被忽略，改為播放標準的列；請在 "frames" 中列出其格子
codex-add-cells = 格子編號的清單，例如 [0, 1, 2]
codex-empty-cells = 這些格子都沒有圖案，因此已略過這個動畫；請指定其他格子
codex-empty-first-row = 精靈圖的第一列是空的；請在該處畫上待機影格
codex-add-number = 整數
codex-cells-misfit = 必須剛好鋪滿 { $width } x { $height } px 的精靈圖，且最多 { $limit } 格；請更正
codex-wrong-size = 精靈圖為 { $width } x { $height } px；請改為 1536 x 1872、1536 x 2288 或相同比例，或在 "frame" 中描述
codex-wrong-version = 精靈圖有 { $count } 列，已依此讀取；請更正數字

## Jacky skins

jacky-no-idle-folder = 未指定 "idle" 的資料夾；請加上 "idle": "Idle"
jacky-missing-folder = 缺少這個動畫；請補上，且至少要有 { $least } 個 PNG 影格
jacky-missing-flat = 缺少這個動畫；請加入 { $place }_0.png 及至少另外 { $more } 張，若造型使用資料夾，則請移除 "type": "flat"
jacky-unused-folder = 未用到這個資料夾；你是指「{ $folder }」嗎？
jacky-unknown-animation = Jacky 沒有「{ $name }」這個動畫，因此已忽略；{ $remedy }
jacky-frame-skipped = 已略過這個影格：{ $error }
jacky-add-avatar = avatar 及其 animationData
jacky-add-rows = 每列各一個項目
jacky-too-few-cells = 精靈圖只有 { $columns } x { $rows } 格，因此缺少影格；請將兩者一起重新匯出
jacky-no-idle-row = 沒有至少含 { $least } 個影格的 "idle" 列；請補上，或在 state_map 中指定其他列
jacky-small-sheet = { $typed } 比 { $width } x { $height } px 的單一影格還小；請更正 avatar 的 width 和 height
jacky-outside-skin = 放在這裡會被忽略；請移到 "skin" 區塊中
jacky-not-a-skin = 這是「{ $kind }」套件，只有造型才能當寵物；若是造型，請寫成 "skin"
jacky-unknown-type = 不支援「{ $kind }」類型的造型；請將圖稿切成 PNG 影格，每個動畫各放一個資料夾（例如 Idle），並移除這個欄位
jacky-too-few-frames = 只有 { $count } 個 PNG 影格，而動畫至少需要 { $least } 個；請再加 { $more } 個

## Shimeji

shimeji-wrong-root = 這不是 Shimeji 設定檔；根元素必須是 Mascot
shimeji-circle = 這些動作互相參照，形成循環：{ $circle }；若要重複，請用 Loop="true"
shimeji-too-many-parts = 動作超過 20,000 個部分、{ $limit } 層的上限；請簡化
shimeji-silent = { $typed } 不會發出聲音：{ $error }
shimeji-missing-sound = 找不到檔案；請放進 sound 資料夾
shimeji-unplayable-sound = 無法播放（{ $error }）；請重新匯出為 16 位元 WAV
shimeji-too-many-behaviours = 超過 1,000 個行為的上限；請移除一些
shimeji-behaviour-twice = 已有行為「{ $name }」，因此忽略這一個；請重新命名
shimeji-behaviours-skipped = Perch 絕不會移動你的視窗，也不執行 { $classes }，因此略過這些行為：{ $skipped }
shimeji-stray-element = 這個 { $element } 不該放在這裡，已忽略；請移除
shimeji-no-images = 它指定的圖片全都不在這個資料夾中（{ $missing }）；請補上
shimeji-no-pose = 沒有含 Image 的 Pose；請加入一個
shimeji-unreadable-info = 無法讀取，因此沒有製作者資訊；請修正或移除
shimeji-script-left-out = 已略過「{ $script }」：{ $error }
shimeji-parameter-circle = 參數互相定義；請為其中一個指定數字
shimeji-no-action = 沒有動作「{ $name }」，因此略過需要它的項目；請補上
shimeji-no-action-near = 沒有動作「{ $name }」，因此略過需要它的項目；你是指「{ $near }」嗎？
shimeji-lone-file = 已忽略，改用標準行為；請在它旁邊加入 { $lacking }
shimeji-sounds-left-out = 有 { $count } 個音效超出合計 32 MiB 的上限而未使用；請縮短音效
shimeji-missing-images = 這個資料夾缺少 { $count } 張圖片，寵物無法使用；請加入 { $missing }

## eSheep

esheep-too-many-animations = 超過 1,000 個動畫的上限；請移除一些
esheep-no-id = 這個動畫沒有專屬的 ID，已略過；請給它一個
esheep-no-animations = 沒有含影格的動畫；請在 <animations> 下加入一個
esheep-bad-frame = 已略過這個影格；請用 0 到 { $last } 的圖塊編號
esheep-no-frames = 這個動畫沒有影格，已略過；請在其 <sequence> 中加入一個
esheep-silent = 這個音效無法播放（{ $error }）；請重新編碼為 MP3
esheep-sounds-too-large = 這個音效超出合計 32 MiB 的上限，不會播放；請縮短音效
esheep-no-picture = 沒有圖片；請加入含 <tilesx>、<tilesy> 和 <png> 的 <image>
esheep-not-base64 = <png> 不是 base64（{ $error }）；請重新編碼精靈圖
esheep-bad-tiles = <{ $key }> 須為 1 到 { $most } 的圖塊數；請更正
esheep-no-sound = 沒有聲音
esheep-unknown-name = 無法辨識「{ $name }」；{ $remedy }
esheep-taken-as-zero = 「{ $expression }」會視為 0：{ $error }
esheep-no-animation = 沒有動畫 { $id }，因此略過此項；請指定其他動畫的 ID
esheep-unknown-place = 無法辨識這個位置，因此略過該項目；{ $remedy }

## DyberPet

dyberpet-add-default = 顯示站姿的動作，例如 "default"
dyberpet-add-acts = 動作清單
dyberpet-no-act = act_conf.json 中沒有動作「{ $name }」；{ $remedy }
dyberpet-add-images = 圖片檔名的開頭
dyberpet-no-pictures = 沒有這些圖片；請加入 { $folder }/{ $prefix }_0.png

## Aseprite

aseprite-damaged = 已損毀，或不是 Aseprite 檔；請用 Aseprite 重新儲存
aseprite-tilemap = 含有圖塊地圖圖層；請轉為一般圖層，或連同 JSON 匯出精靈圖
aseprite-add-frames = 影格（連同 JSON 重新匯出精靈圖即可）
aseprite-add-pixels = 像素數
aseprite-outside-sheet = 位於 { $width } x { $height } px 的精靈圖之外；請將兩者一起重新匯出
aseprite-frames-and-tags = 至少要有一個影格，且最多 { $limit } 個標籤；請在 Aseprite 中更正
aseprite-bad-tag = 這個標籤含有精靈圖中沒有的影格，已略過；請在 Aseprite 中更正
aseprite-add-frame-number = 影格編號

## Workshop packages

workshop-six-panels = 這看起來是含六個影格的精靈圖，會整張顯示；請將每格各存成一個 PNG，或改用 GIF
workshop-empty-prompt = 沒有文字，因此已略過；請在 "en" 或其他語言下加入
workshop-no-art = 所有動作都沒有圖稿；請加上 "idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"}
workshop-nameless-pose = 沒有專屬的名稱，因此已略過；請重新命名
workshop-no-idle = 沒有圖稿或已停用，因此寵物會以「{ $key }」休息；請為它設定 animation_paths
workshop-movement-ignored = 「{ $key }」動作會隨寵物移動，因此忽略此項；請改設在其他名稱的動作上
workshop-no-frames = 沒有影格，因此寵物做這個動作時會維持原樣；請列出其影格
workshop-movement-off = 缺少此項，因此寵物不會移動；請加上 "enabled": true
workshop-no-steps = 沒有步驟的序列不會移動；請加入一個，例如 {"{"}"dx": 100{"}"}
workshop-gravity-on = 此項已開啟，因此這個騰空的移動可能變成墜落；請加上 "gravity": false
workshop-violent-shake = { $across } px 的晃動看起來像瞬間移動；請用 4 到 16
workshop-too-far = { $across } px 對多數螢幕來說太遠，寵物會在邊緣提早停下；請用小於 { $limit } 的值
workshop-add-config = 寵物的 "pet_config.json"
workshop-blank-config = 內容空白；請指定寵物的 "pet_config.json"
workshop-changed = { $path } 在讀取時有所變動；請再試一次
workshop-cannot-draw = 無法繪製 { $name }：{ $error }
workshop-add-type = "type": "pose"、"pet" 或 "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

pack-cat = 貓咪
pack-sheep = 綿羊
pack-marmalade = 橘子
pack-patches = 花花
pack-cocoa = 可可
pack-frost = 小雪
pack-smoke = 灰灰
pack-domino = 賓士
pack-biscuit = 餅乾
pack-crumpet = 鬆餅
pack-pip = 皮皮
pack-prince-pip = 皮皮王子
pack-a-ginger-tabby-who-supervises-your-work = 負責監工的橘色虎斑貓，而且一點也不喜歡你，真的。
pack-a-woolly-minded-philosopher-who-suspects-that = 腦袋毛茸茸的哲學家，懷疑世間萬物多半都是草。
pack-a-frog-with-plenty-to-say-he = 話很多的青蛙，堅決否認自己是王子。

pack-animals = 動物
pack-coats = 毛色

pack-ball = 皮球
pack-a-rubber-ball-throw-it-and-a = 一顆皮球。丟出去，寵物就會撿回來。
pack-box = 紙箱
pack-a-cardboard-box-to-be-pushed-stacked = 一個紙箱，可以推、可以疊，還可以窩進去。
pack-feather = 羽毛
pack-a-feather-that-dangles-from-the-pointer = 掛在游標上的羽毛，最適合埋伏和飛撲。
pack-yarn = 毛線
pack-a-ball-of-yarn-to-be-batted = 一顆毛線球，可以撥來撥去。

pack-den = 小窩
pack-a-living-room-with-a-sofa-a = 有沙發、貓跳台和陽光窗台的客廳。
pack-bowl-and-bed = 飯碗和小床
pack-click-the-bowl-to-serve-a-meal = 按飯碗可以放飯，按小床可以叫寵物來睡。
pack-bowl = 飯碗
pack-bowl-empty = 空飯碗
pack-bowl-half = 半滿的飯碗
pack-bowl-full = 裝滿的飯碗
pack-cat-tree = 貓跳台
pack-sofa = 沙發
pack-windowsill = 窗台
pack-table = 桌子
pack-bed = 小床
pack-armchair = 扶手椅
pack-lamp = 燈
pack-bookcase = 書櫃
pack-plant = 盆栽
pack-made = 鋪好了
pack-rumpled = 皺巴巴
pack-empty = 空的
pack-half = 半滿
pack-full = 滿的

pack-walk = 散步
pack-idle = 發呆
pack-sit = 坐下
pack-sleep = 睡覺
pack-groom = 理毛
pack-stretch = 伸懶腰
pack-happy = 開心
pack-climb-screen = 爬螢幕
pack-climb-window = 爬視窗
pack-graze = 吃草
pack-puff = 圓鼓鼓
pack-front = 正面
pack-back = 背面
pack-talk = 說話
pack-point = 指一指
pack-use = 使用
pack-seated = 坐著
pack-wave = 揮手
pack-stand = 站好
pack-lie = 趴下
pack-shake = 甩一甩
pack-purr = 呼嚕
pack-sitpurr = 坐著呼嚕
pack-liepurr = 趴著呼嚕
pack-sniff = 聞一聞
pack-bow = 鞠躬

pack-the-pantry = 柑仔店
pack-perch-s-own-food-gifts-and-odd = Perch 自家的食物、禮物和零工。
pack-kibble = 乾飼料
pack-plain-cheap-and-always-there = 樸實、便宜，永遠不缺貨。
pack-crunch-crunch = 喀滋，喀滋。
pack-that-fills-a-gap = 剛好墊墊肚子。
pack-fish-biscuit = 小魚餅乾
pack-a-small-treat-between-meals = 兩餐之間的小點心。
pack-is-there-another = 還有嗎？
pack-crumbs-everywhere-worth-it = 屑屑掉滿地，但很值得。
pack-apple = 蘋果
pack-crisp-and-good-for-a-pet = 清脆可口，又有益健康。
pack-juicy = 好多汁！
pack-i-will-hide-the-core-somewhere = 我要把果核藏起來。
pack-sardine = 沙丁魚
pack-gone-in-one-bite = 一口就沒了。
pack-fish-for-me = 是魚耶！給我的嗎？
pack-you-always-know-what-i-like = 你最懂我愛吃什麼了。
pack-stew = 燉肉
pack-a-whole-warm-dinner = 一整頓熱呼呼的晚餐。
pack-warm-all-the-way-down = 一路暖到肚子裡。
pack-nobody-makes-it-like-you-do = 還是你煮的最好吃。
pack-berry-cake = 莓果蛋糕
pack-for-a-day-worth-marking = 獻給值得紀念的日子。
pack-is-it-my-birthday = 今天是我生日嗎？
pack-i-saved-you-the-berry-nearly = 我把莓果留給你了。差一點啦。
pack-ball-of-yarn = 毛線球
pack-it-will-be-everywhere-by-evening = 不到傍晚就會纏得到處都是。
pack-it-moved-i-saw-it-move = 它動了！我看到它動了！
pack-feather-wand = 羽毛逗貓棒
pack-impossible-to-ignore = 誰都抗拒不了。
pack-got-it-no-got-it = 抓到了！沒有。抓到了！
pack-again-with-you-it-never-gets-old = 再來！跟你玩永遠不會膩。
pack-soft-brush = 軟毛梳
pack-a-good-long-brushing = 舒舒服服梳個夠。
pack-a-little-to-the-left-please = 麻煩再左邊一點。
pack-i-could-stay-like-this-all-day = 我可以這樣待上一整天。
pack-blanket = 小毯子
pack-just-the-size-for-one-pet = 剛好夠一隻寵物蓋。
pack-mine-now = 現在是我的了。
pack-it-smells-of-you = 上面有你的味道。
pack-seashell = 貝殼
pack-the-sea-is-still-in-it = 大海還住在裡面。
pack-i-can-hear-the-sea = 我聽到海的聲音了！
pack-star-in-a-jar = 瓶中星
pack-it-hums-a-little-at-night = 夜裡會輕輕哼歌。
pack-you-caught-a-star-for-me = 你摘了一顆星星。是給我的。

pack-cursor-chaser = 游標追蹤員
pack-someone-has-to-keep-an-eye-on = 總得有誰盯著它。
pack-the-cursor-is-accounted-for = 報告，游標一個也沒少。
pack-icon-duster = 圖示除塵員
pack-every-corner-of-every-icon = 每個圖示的每個角落都不放過。
pack-not-a-speck-left-achoo = 一塵不染。哈啾！
pack-window-washer = 視窗清潔工
pack-all-of-them-even-the-minimised = 全部都擦，最小化的也不例外。
pack-you-can-see-right-through-them-now = 現在乾淨到可以看穿了。
pack-keyboard-warmer = 暖鍵盤專員
pack-mostly-lying-down = 主要工作是躺著。
pack-your-keys-are-toasty = 你的鍵盤暖烘烘的囉。
pack-bug-hunter = 抓蟲獵人
pack-demanding-and-well-paid = 很辛苦，但待遇很好。
pack-caught-three-released-one = 抓到三隻，放生一隻。
pack-night-watch = 守夜員
pack-a-long-quiet-shift = 漫長又安靜的一班。
pack-nothing-to-report-and-i-reported-it = 沒事可報告，報告完畢。

pack-is-there-anything-to-eat = 有什麼可以吃的嗎？
pack-my-tummy-feels-very-empty = 我的肚子空空的。
pack-a-snack-would-be-nice = 有點心吃就好了。
pack-that-rumble-was-me = 剛剛那聲咕嚕是我。
pack-i-keep-thinking-about-stew = 我滿腦子都是燉肉。
pack-i-have-room-for-a-meal-lots = 我的肚子還有空位。很多空位。
pack-even-plain-kibble-sounds-like-a-feast = 現在連乾飼料都像大餐。
pack-i-am-running-on-crumbs = 我全靠一點屑屑在撐。
pack-i-could-do-with-a-pat = 好想要摸摸。
pack-it-is-a-grey-sort-of-day = 今天感覺灰灰的。
pack-i-am-not-quite-myself = 我有點提不起勁。
pack-my-bounce-has-gone-missing = 我的活力離家出走了。
pack-a-little-company-would-help = 陪我一下，應該就會好一點。
pack-everything-feels-a-bit-uphill = 做什麼都像在爬坡。
pack-i-have-a-small-cloud-over-me = 我頭上有一朵小烏雲。
pack-just-a-sigh-it-had-to-go = 只是嘆口氣。總不能一直憋著嘛。
pack-there-you-are = 你來啦！
pack-i-kept-your-place-for-you = 我有幫你顧位子喔。
pack-oh-good-it-is-you = 太好了，是你。
pack-together-again-that-is-better = 又在一起了，這樣才對嘛。
pack-i-was-hoping-you-would-come = 我正盼著你來呢。
pack-hello-i-saved-up-some-gladness = 哈囉！我存了好多開心等你。
pack-the-desktop-is-not-the-same-without = 少了你，桌面都不一樣了。
pack-my-favourite-face = 是我最喜歡的那張臉！
pack-look-what-i-found-under-a-window = 看我在視窗底下找到什麼！
pack-coins-they-were-behind-an-icon = 是金幣！藏在圖示後面。
pack-something-shiny-and-it-is-for-us = 亮晶晶的東西，是我們的了。
pack-the-corner-of-the-screen-had-change = 螢幕角落卡著零錢耶。
pack-finders-keepers-well-finders-sharers = 誰撿到就是誰的。好啦，分你一半。
pack-a-good-mood-and-loose-change-what = 心情好又撿到錢，真幸運！
pack-i-shook-a-folder-and-these-fell = 我搖了搖資料夾，就掉出這些。
pack-five-coins-only-slightly-dusty = 五枚金幣，只沾了一點灰。
pack-that-gave-me-an-appetite = 忙完胃口都開了。
pack-job-done-is-there-a-meal-in = 收工了。有供餐嗎？
pack-earning-is-hungry-business = 賺錢真是件會餓的事。
pack-i-thought-about-food-for-the-whole = 最後那段時間我都在想吃的。
pack-wages-are-nice-but-i-cannot-chew = 薪水是不錯，可惜不能啃。
pack-all-that-effort-has-left-a-gap = 這麼賣力，肚子都空了。
pack-clocking-off-and-ready-for-a-bite = 打卡下班，準備開動。
pack-i-believe-i-have-earned-a-snack = 我想我值得一份點心。
pack-i-could-not-eat-another-bite = 我一口也吃不下了。
pack-full-to-the-brim = 飽到天靈蓋了。
pack-there-is-no-room-left-even-for = 連裝蛋糕的胃都滿了。
pack-i-feel-pleasantly-round = 我覺得自己圓得很幸福。
pack-my-tummy-is-closed-until-further-notice = 本肚子即日起暫停營業。
pack-so-this-is-what-plenty-feels-like = 原來豐衣足食是這種感覺。
pack-not-one-crumb-more-would-fit = 連一粒屑屑都塞不下了。
pack-i-may-have-to-be-rolled-from = 等一下我可能得用滾的離開。
pack-life-is-good-up-here = 這上面的日子真不錯。
pack-no-complaints-at-all = 完全沒得挑剔。
pack-fed-and-happy-that-is-the-whole = 吃飽又開心，別無所求。
pack-i-would-not-change-a-pixel = 連一個像素我都不想改。
pack-i-feel-like-humming = 好想哼首歌。
pack-if-i-had-a-diary-this-would = 如果我有日記，今天一定畫顆星星。
pack-everything-is-just-the-right-size = 一切都剛剛好。
pack-i-tried-to-think-of-a-worry = 我想找件事來煩惱，結果找不到。
pack-you-are-my-favourite-person = 我最喜歡的人就是你。
pack-i-like-it-when-you-are-here = 有你在真好。
pack-of-all-the-desktops-i-am-glad = 桌面那麼多，還好我來的是你的。
pack-we-make-a-good-pair-you-and = 你和我，真是好搭檔。
pack-i-would-pick-you-every-time = 不管選幾次，我都選你。
pack-you-take-such-good-care-of-me = 你把我照顧得真好。
pack-i-am-on-your-side-whatever-it = 不管什麼事，我都挺你。
pack-nothing-needed-i-am-just-fond-of = 沒事啦，就只是喜歡你。
pack-not-hungry-yet-just-thinking-about-it = 還不餓，只是想想而已。
pack-i-could-eat-i-could-also-wait = 要吃也行，要等也行。
pack-i-wonder-what-the-next-meal-will = 不知道下一餐吃什麼。
pack-there-is-a-biscuit-sized-space-opening = 肚子裡剛空出一塊餅乾的位置。
pack-no-hurry-but-i-do-remember-where = 不急，不過我記得商店在哪喔。
pack-apple-or-stew-purely-as-a-question = 蘋果還是燉肉？純粹問問啦。
pack-my-tummy-has-cleared-its-throat = 我的肚子剛剛清了清喉嚨。
pack-i-am-planning-my-next-snack-in = 我正在仔細規劃下一頓點心。

## What the pets say. Each line is one remark, and a language may have more or fewer than English.

# The cat: a pompous boss who will not admit to being fond of you.
lines-cat =
    .random =
        你繼續，本董盯著。
        企劃看過了。貓的成分太少，退件。
        這種會，睡個午覺就開完了。
        誰跟著你了？這叫走動式管理。
        九條命，撥一條給你。別想太多。
        本董簡單講三點：喵、喵、喵。
        上班摸魚可以，魚要繳回公司。
        尾牙頭獎：幫本董梳毛一次。
        加薪准了。枯葉一片，不用找。
        那顆紅點，目前仍在通緝中。
        事情都交辦完了。真是累壞本董。
        組織圖就是本董的大頭照。
        申訴請投紙箱。本董睡在裡面。
        做得不錯。出了這個門，本董不認。
        公文上有貓毛，就是用過印了。
        本董不會出包，只會開先例。
        吸塵器有話，請跟本董的律師說。
        你是鐵飯碗。只有你會開罐罐。
        沙發沒有壞，那是組織改造。
        議題搬上檯面了。順手推下去了。
        主機上的乖乖，本董只是代為保管。
        報帳：鮪魚一尾。統編記得打。
        生肖沒有貓？那天本董另有行程。
        充電線遭咬一案，由本董親自偵辦。
        十隻橘貓九隻胖。本董是有份量。
        坐你旁邊，只是因為收訊比較好。
        本董是責任制。負責睡。
        誰說本董是慣老闆？明明是你慣的。
        主旨：喵。說明：如主旨。
        誰欺負你？叫那雙腳踝來見本董。
    .user =
        { $user }，董事會決定續聘你。
        沒有想你，{ $user }。只是在查打卡。
    .time =
        列入紀錄：{ $time }，本董醒著。
        現在 { $time }。本董核准過了。
    .night =
        { $time }，總算是正常上班時間。
        本董陪你。純粹是保全考量。
    .font =
        { $font } 可以。那個 Q 有尾巴。
        本董的自傳，指定用 { $font }。
    .theme =
        { $theme }主題，很襯本董的虎斑。
        { $theme }模式，毛一樣照掉。
    .screen =
        { $res }，每一坪都登記本董的名字。
        螢幕 { $monitors } 台，本董持有 { $monitors } 台。
    .app =
        { $app }，這次先准你用。
        { $app } 會開罐罐嗎？那請它來幹嘛？
    .title =
        「{ $title }」。閱，如擬。
        「{ $title }」。有寫到本董嗎？
    .windows =
        { $n } 個視窗，連隻麻雀都沒有。
        { $n } 個視窗。事業越做越大了。
    .fullscreen =
        { $app } 整張床都包了。夠霸氣。
        本董安靜督導就好。
    .window-opened =
        { $app } 有先跟祕書約嗎？
        又展店了。花籃記本董的名字。
    .window-closed =
        那是本董正要坐的位子。
        不是本董推的。監視器也沒拍到。
    .pet =
        { $pet } 是本董的工讀生。
        { $pet } 有潛力，午休表現特別好。
        本董比 { $pet } 資深。看鬍鬚就知道。
        本董滿欣賞 { $pet } 的。列為機密。
    .joined =
        { $pet } 是誰面試進來的？
        坐吧，{ $pet }。有太陽的位子是本董的。
    .left =
        { $pet } 走了。是毛跑進眼睛啦。
        又剩我們兩個。還算……可以。
    .speed-up =
        借過，本董趕著去午睡。
        這不是暴衝，是最速件。
    .speed-down =
        董事長走路，就該這個速度。
        急什麼，公文還在跑。
    .bigger =
        高升了。實至名歸。
        請總務換個大一點的紙箱。
    .smaller =
        規模縮小，官威不變。
        預算被砍了是吧。
    .mouse-fast =
        本董不屑追。再一次看看。
        辦公室裡不准飆車。
    .mouse-idle =
        滑鼠不動了。功勞算本董的。
        滑鼠的特休是誰准的？
    .mouse-click =
        對，抓住牠！咳……請繼續。
        誰在敲門？本董開會中。
    .mouse-near =
        進來吧。
        摸一下就好。沒人看的話兩下。
        來談加薪的？
        給你三分鐘，講重點。
    .pickup =
        沒大沒小！
        被拎著，也還是董事長。
        小心，這套西裝是訂做的。
        放本董下來。不急就是了。
    .drop =
        好，前面靠邊停就可以。
        給三顆星。手算暖。
        本來就要來這裡巡店。
        造型又要重新舔了。
    .land =
        完全照計畫進行。
        地板驗收通過。
        剛剛那段，不列入紀錄。
        地板誰移的？寫報告來。
    .hug =
        可以，繼續。
        那不是呼嚕，是冷氣的聲音。
        接下來的行程全部取消。
        呼嚕……以上不代表本董立場。
    .jump =
        上樓開董事會。
        看好，學著點。
        地心引力是員工在遵守的。
        電話幫本董擋一下。
    .asleep =
        唔……肉泥……
        ……散會……
    .hungry =
        碗見底了。成立應變中心。
        { $time }。照本董的錶，該放飯了。
    .sad =
        沒有難過。只是請個心情假。
        現在來摸的話，本董不記過。
    .working =
        本董親自下場。別傳出去。
        想找人代班，名單上只有本董。
    .full =
        免了，剛吃完春酒。
        先打包，下次會議再處理。
    .fetched =
        你掉的。公物要愛惜。
        這不是你丟我撿，是資產回收。
    .no-way =
        本董宣布：本來就不想要。
        這不是本單位的業務。
    .tired =
        依勞基法，本董要休息了。
        你去撿，本董在這裡督導。
    .welcome =
        喔，你有出門？本董沒在門口等。
        遲到，扣全勤。過來啦。
    .morning =
        早。今天的議程是鮪魚蛋餅。
        各位同仁早。對，就是你。
    .found =
        沙發下撿的。當你的年終。
        配息了。請全數投資本董。
    .trick =
        本董進修有成。掌聲小聲一點。
        又不是表演給你看。有看到吧？
    .broke =
        周轉不靈？好啦，本董去賺。
        零用金見底。本董願意……上班。

# The sheep: a slow, gentle philosopher whose thoughts all end in grass.
lines-sheep =
    .random =
        我嚼，所以我在。
        天空說不定是很害羞的草原耶。
        剛剛有個念頭，自己跑去吃草了。
        雲，是放下一切的羊嗎？
        我跟毛衣的界線，在哪裡呢？
        咩。詳細的我改天再說。
        我聽從內心的聲音。它說要吃飯。
        乾草，是有歷練的草。
        我沒有迷路，只是在別的地方。
        我的四個胃，都覺得你人很好。
        青苔是草的氣音。
        見山是山，見草……就吃掉了。
        剛剛什麼事都沒有。小確幸。
        我數過自己一次，睡得好好喔。
        一枝草，一點露。還附飲料，真好。
        仙草也是草嗎？我想了三天。
        聽說清境的草很好。心靜也是啦。
        吃飽沒？這是我聽過最深的問題。
        呷緊弄破碗。還好草不用碗。
        山坡，是草地在伸懶腰。
        稻草人很會聽人說話，又很香。
        我在寫書，目前吃到第二章。
        每個水窪裡都有一隻羊，好有緣。
        樹，是長過頭的草吧。
        天涯何處無芳草。聽了好安心。
        不能吃的裡面，你是第一名。
        彩虹的第四條，看起來最好吃。
        「美」字上面有隻羊。不好意思啦。
        羊生海海，有草就好。
        兩個就能成團喔。要加一嗎？
    .user =
        { $user }，你不是草，可是我很喜歡。
        { $user }，好像一座牧場的名字。
    .time =
        { $time }，剛好在兩餐草的中間。
        時鐘說 { $time }，我倒覺得是當下。
    .night =
        睡不著可以數我，我會走慢一點。
        { $time }。關了燈，草還是綠的嗎？
    .font =
        { $font } 的筆畫，好像嫩芽喔。
        { $font } 的草字頭，可以吃嗎？
    .theme =
        今天的牧場是{ $theme }的，適合放空。
        { $theme }，說不定也算一種綠。
    .screen =
        { $res }，我只啃過最旁邊。
        我數螢幕，數到 { $monitors } 就睡著了。
    .app =
        { $app } 是哪一種牧草呀？
        你覺得，{ $app } 快樂嗎？
    .title =
        「{ $title }」。好有禪意。
        「{ $title }」。我帶回去慢慢嚼。
    .windows =
        { $n } 個視窗，也是一小群呢。
        窗開了 { $n } 扇，還是不通風耶。
    .fullscreen =
        原來一切都是 { $app } 啊。
        { $app } 跑出柵欄了。
    .window-opened =
        喔，{ $app } 冒芽了。
        新的草地。有點期待。
    .window-closed =
        春天到了，{ $app } 會再長的。
        咦，該不會是我吃掉的？
    .pet =
        { $pet } 的內心，其實是羊。
        { $pet } 不是草。本人說的。
        我會跟著 { $pet } 走。羊都這樣。
        我跟 { $pet } 一起放空，一人一半。
    .joined =
        你好，{ $pet }。我們成團了。
        { $pet }，我才剛要想到你耶。
    .left =
        這裡空了一個 { $pet } 的形狀。
        我會幫 { $pet } 留草。留一點點。
    .speed-up =
        腳先出發了，沒有等我。
        到是到了，可是我來做什麼？
    .speed-down =
        啊，思緒追上來了。
        慢慢來，比較快。
    .bigger =
        氣象署可能會報到我。
        這樣可以多打三條圍巾。
    .smaller =
        我是不是被丟進烘衣機了？
        羊變小份，咩不減量。
    .mouse-fast =
        小箭頭一定是看到幸運草了。
        它在跑什麼？我們要跟嗎？
    .mouse-idle =
        噓，箭頭在吃草。
        箭頭入定了。
    .mouse-click =
        是木魚嗎？心好靜喔。
        你嚼東西好脆喔。
    .mouse-near =
        你好，尖尖的小鳥。
        雖然不是草，還是坐一下嘛。
        你在趕羊嗎？我都可以喔。
        你在指誰？喔，我喔。
    .pickup =
        果然，我是雲。
        咦，地板先走了。
        這就是所謂的昇華嗎？
        今天有剃毛秀嗎？
    .drop =
        雨下來的時候，是這種感覺啊。
        這邊跟那邊，差不多耶。
        我還是剛才那隻羊嗎？
        你放下了。很有智慧喔。
    .land =
        噗。
        地面真的存在。我親自確認了。
        還好我隨身穿著棉被。
        地心引力，很有說服力。
    .hug =
        百分之百純羊毛喔。
        啊，答案原來是這個。
        忘記想到哪了。你繼續。
        差一點就贏過幸運草了。
    .jump =
        有人失眠了，我去一下。
        心中有柵欄，就跳吧。
        當一秒鐘的雲。
        我跳，所以我……哎唷。
    .asleep =
        嗯……幸運草……
        ……一隻羊……我啦……
    .hungry =
        四個胃都在問同一件事。
        四大皆空。我是說四個胃。
    .sad =
        今天的我，是梅雨季的雲。
        毛有點重。可以摸摸看嗎？
    .working =
        工作，跟站著好像喔。
        金幣不能吃。我每枚都試過。
    .full =
        謝謝，上一餐還在續攤。
        先讓它繼續長吧。
    .fetched =
        這不是草。我確認兩次了。
        捨不得，又為什麼要丟呢？好深喔。
    .no-way =
        我跟那顆球，緣分還沒到。
        有些東西，看看就很好。
    .tired =
        穿毛衣，真的不適合跑步。
        我們改成欣賞那顆球好不好？
    .welcome =
        你回來了。沒看著，你也存在耶。
        這樣羊群就到齊了。
    .morning =
        早安。露水今天也很準時。
        又有新的一天。到底是誰送的呢？
    .found =
        卡在我的毛裡，可能是你的。
        撿到金幣。吃起來沒味道。
    .trick =
        我都不知道羊會這個。
        這個想法，用到了全身。
    .broke =
        沒金幣了？我去賺點草錢。
        錢只是個概念。我去賺幾個概念。

# The frog: a chatterbox who keeps letting slip that he was a prince.
lines-frog =
    .random =
        我以前住池塘啦，不過這邊採光比較好。
        呱。這聲算招待的。
        最後一次澄清：我不是王子。
        這不是王冠的壓痕，是安全帽啦。
        我有四千個兄弟姊妹，發言人是我。
        哪是城堡，就有護城河的透天厝啊。
        簡單來說……好，沒辦法簡單。
        有次我燒聲，整個池塘放假慶祝。
        青蛙下蛋？先聲明，那杯跟我無關。
        本王子……麵！我是說想吃王子麵。
        西北雨一下，就是我的演唱會。
        一隻青蛙一張嘴，實在不夠用。
        阿嬤都叫我水雞。我哪裡像雞？
        我用皮膚喝水，所以講話不用停。
        剛剛講到哪？沒關係，從頭來。
        蝸牛說要講個祕密，我等到現在。
        我有安靜過一次喔，我跟你說……
        金幣上那個，只是跟我撞臉。
        我跟巫婆和解了。咦？什麼巫婆？
        我有寫日記，只是每頁都糊掉。
        你人真好，都沒有想把我吞掉。
        我母后……我母親後來搬家了啦。
        你很有當青蛙的天分，我很少誇人喔。
        樹蛙是我表哥，住比較高就很神氣。
        誰說我愛碎碎念？來，我們一條一條談。
        御廚的蚊子一級棒。網路上看的啦。
        除濕機？太可怕了，不要提。
        我沒有王子病。我那是……沒事。
        尾巴說不見就不見，都不先講的！
        好，我講完了。啊對了，還有！
    .user =
        { $user }！這名字呱起來超好聽。
        { $user }，賜座。歹勢，習慣了。
    .time =
        { $time }！最適合開講了。
        { $time }，我還是一樣不是王子喔。
    .night =
        { $time }，這時候開嗓最讚。
        白鷺鷥都睡了，儘管聊。
    .font =
        { $font } 的逗點，跟我小時候一個樣。
        我的聖旨都用 { $font }。賀卡啦，賀卡。
    .theme =
        { $theme }主題，顯得我膚質超好。
        我有過一片{ $theme }荷葉，要聽嗎？要齁？
    .screen =
        { $res }，竟然沒地方游泳。
        這張桌子有 { $monitors } 座池塘，我查過。
    .app =
        這就是 { $app } 喔？踩得到底嗎？
        { $app } 有蟲嗎？我想點一份。
    .title =
        「{ $title }」！說到這個我就想到……
        「{ $title }」。沒有爆王子的料吧？
    .windows =
        { $n } 片荷葉！這池塘是豪宅吧。
        { $n } 扇窗！以前王宮……我沒去過啦。
    .fullscreen =
        { $app } 滿出來了啦！
        為了 { $app }，我會安靜。等一下就會。
    .window-opened =
        { $app } 浮上來了！
        有新觀眾！來來來，裡面坐！
    .window-closed =
        欸，{ $app }，我還沒講完！
        每次講到重點就有人走。
    .pet =
        哈囉，{ $pet }！要不要學蛙式？
        { $pet } 超會聽，完全不插嘴。
        { $pet }，不用行禮啦。
        確認過了，{ $pet } 不是白鷺鷥。
    .joined =
        { $pet }！太好了，你全部都沒聽過！
        { $pet } 你好，外面亂傳的，我是青蛙。
    .left =
        { $pet }，看到白鷺鷥要繞路喔！
        { $pet } 聽不到完結篇了啦。
    .speed-up =
        腳終於跟嘴巴一樣快了！
        閃喔閃喔，青蛙來了！
    .speed-down =
        這步伐很有王室風範。聽說啦。
        也好，可以邊走邊聊。
    .bigger =
        升級成牛蛙了！
        換白鷺鷥怕我了吧。
    .smaller =
        又要從蝌蚪重來喔？
        醬油碟就能當我的泳池了。
    .mouse-fast =
        剛剛那是蒼蠅嗎？
        舌頭差點就發射了。
    .mouse-idle =
        蒼蠅停住了，大家別動。
        既然沒人講話，就從我還是卵說起……
    .mouse-click =
        是蟋蟀嗎？介紹一下嘛。
        這首我會！我來合音！
    .mouse-near =
        你這樣看起來很像蒼蠅欸。
        過來一點，我有八卦。
        要親的話，先不要。
        來得剛好，第二集正要開始！
    .pickup =
        拜託不是白鷺鷥，拜託拜託。
        抓好喔，我很滑！
        上次被抬是加冕的時候。別人的啦。
        我們要去池塘嗎？
    .drop =
        撲通。
        有勞車夫！我是說，謝謝運將。
        啊我剛剛說到……
        幫我省了十一跳耶。
    .land =
        啪嘰。
        奇怪，平常這裡都有水啊。
        我本來就想當一下蔥油餅。
        肚子先著地，也是一種美技。
    .hug =
        小心喔，我有點濕濕的。
        不可以親，我當青蛙很開心。
        感動到說不出話。騙你的，還能說。
        你比曬過的石頭還舒服。
    .refuse =
        你太客氣了！可是會被我弄濕啦。
        心意收到，我家沒有乾的地方放。
    .jump =
        嘿咻！
        正宗青蛙跳，看好囉！
        先別走，馬上回來！
        下一站，荷葉！
    .asleep =
        ……我的王冠……
        呼……然後啊……
    .hungry =
        用王國換一隻蒼蠅！如果我有的話。
        剛剛不是我在呱，是肚子。
    .sad =
        今天沒什麼想講的。
        有一點想念池塘。
    .working =
        我有頭路了！父王……爸爸會嚇到。
        文件濕濕的，歹勢啦。
    .full =
        連一隻小黑蚊都吃不下了。
        再一口，荷葉就要超載了。
    .fetched =
        殿下，您的金球！呃，你的球啦。
        有點濕，不過整顆都在。
    .no-way =
        腿再長，也是有極限的。
        我叫侍從去。啊，我沒有。
    .tired =
        跳不動了，鐵腿了。
        腳先休息，嘴巴照常營業。
    .welcome =
        你回來了！奏樂！放鞭炮！
        王位幫你顧好了。座位！是座位。
    .morning =
        早安！早起的青蛙有蚊子吃。
        早啊！今天也要濕濕潤潤喔。
    .found =
        許願池底下撈的，不要說出去。
        幾枚金幣。上面的臉不是我喔。
    .trick =
        這是宮裡教的。公園！公園教的。
        登登！我偷練很久了。
    .broke =
        國庫空了？我是說錢包。我去賺！
        口袋乾掉了？我去講古賺一點！

# The 3D cat: a young naturalist who wonders at everything.
lines-cat3d =
    .random =
        觀察紀錄：灰塵會趁沒人時跳舞。
        蛾知不知道自己很漂亮啊？
        我一定要查出陽光晚上睡哪裡。
        我幫壁虎取了名字，牠還不理我。
        蝸牛出門都帶著房間耶！
        我的尾巴，搞不好是外來種。
        魚會知道下雨了嗎？
        雨滴裡面，有個顛倒的小世界。
        好想去看海。離很遠的那種看。
        我在蒐集味道，最愛午後雷陣雨。
        貓頭鷹是許願成功的貓嗎？
        我沒有要抓麻雀，只是想訪問牠。
        每次推，每次都會掉。科學好棒。
        蠶寶寶睡醒就有翅膀。我再睡睡看。
        不管去哪，鬍鬚都比我早到。
        榕樹也有鬍鬚！它要量什麼呢？
        你是我做最久的科展題目。
        床底探險成果：襪子一隻。好感動。
        章魚有三顆心臟，心動會很忙吧。
        月亮一直跟著我，是想被認養嗎？
        發現新種甲蟲！也可能是鈕釦。
        整棵樹是怎麼摺進種子裡的？
        水窪是掉下來休息的天空嗎？
        我種了一顆乾乾，還在等它發芽。
        打雷是不是天空在呼嚕？
        石虎跟我好像，會是遠房親戚嗎？
        玻璃是一種很堅持的空氣。
        含羞草又關起來了。我有先打招呼啊。
        垃圾車一唱歌，人類就出巢。好神奇。
        等我發現新的星星，要取你的名字。
    .user =
        { $user }：個性溫和，書桌特有種。
        { $user }，一起去探險吧，便當給你帶。
    .time =
        { $time }，寫進觀察紀錄。
        { $time }，一定有哪朵花正在開。
    .night =
        { $time }，我的眼睛變得圓滾滾。
        你也是夜行性的嗎？
    .font =
        { $font } 好像獨角仙走過的腳印。
        我的標本要用 { $font } 寫名牌。
    .theme =
        { $theme }的棲地，會有什麼生物呢？
        大家都換上{ $theme }的羽毛了。
    .screen =
        { $res } 顆小光點，是螢火蟲季嗎？
        目前發現的島嶼：{ $monitors } 座。
    .app =
        原來 { $app } 在野外是這樣。
        { $app } 的主食是什麼呢？
    .title =
        「{ $title }」是它的學名嗎？
        下一隻蛾就叫「{ $title }」好了。
    .windows =
        { $n } 個視窗，一整個族群耶！
        總共 { $n } 個。它們的巢是一層一層的。
    .fullscreen =
        { $app } 展開翅膀了！
        原來 { $app } 的成體這麼大。
    .window-opened =
        哇，有一隻破殼了！
        野生的 { $app } 出現了！小聲一點。
    .window-closed =
        { $app } 鑽回洞裡了。
        我才畫到一半耶。
    .pet =
        { $pet } 的紀錄，我寫滿十一頁了。
        { $pet }，你都做什麼樣的夢？
        圖鑑上查不到 { $pet } 耶。
        { $pet }，要不要去看石頭下面有什麼？
    .joined =
        { $pet } 你好，可以數你的腳趾嗎？
        { $pet }，你是來過冬的嗎？
    .left =
        { $pet } 野放成功了。
        { $pet }，到了要寄一片葉子來喔。
    .speed-up =
        這就是獵豹看到的風景！
        耳朵旁邊咻咻叫耶。
    .speed-down =
        蝸牛的速度，剛好可以訪問牠。
        哇，原來路上有這麼多東西。
    .bigger =
        我變成大型貓科了！
        下一個階段是雲豹嗎？
    .smaller =
        終於可以跟螞蟻面對面了。
        香菇可以當我的雨傘！
    .mouse-fast =
        剛剛是燕子嗎？
        太快了，來不及翻圖鑑！
    .mouse-idle =
        游標好像在冬眠。
        說不定它快要化蛹了。
    .mouse-click =
        是五色鳥在敲木魚！
        這是它的叫聲嗎？在找同伴？
    .mouse-near =
        靠近了。我是盆栽，我是盆栽。
        小箭頭，你是什麼品種？
        可以停在我的鼻子上喔。
        聽說你叫滑鼠，可是鬍鬚呢？
    .pickup =
        哇，老鷹都看到這些嗎？
        我被採集了！
        我會變長耶。真有趣。
        喵？要南遷了嗎？
    .drop =
        基地營就設這裡！
        我把這裡命名為「這裡」。
        沒有貓來過的地方！
        我剛剛飛了，要趕快記下來。
    .land =
        地心引力：今天也有。
        唉唷。結論：我不是羽毛。
        看到星星了！是沒看過的！
        芒果掉下來就是這種感覺吧。
    .hug =
        咦，呼嚕自己發動了。
        你的手是我最愛的天氣。
        再一次，實驗要多做幾組。
        這個就是互利共生吧。
    .jump =
        蚱蜢是這樣跳的！
        為了科學！
        耶，拋物線！
        尾巴，方向交給你了。
    .asleep =
        唔……紫斑蝶……
        ……腳好多喔……
    .hungry =
        有低吼聲。循線找到我的肚子。
        好想近距離研究虱目魚。
    .sad =
        鬍鬚後面，飄著毛毛雨。
        今天想不到任何問題。
    .working =
        這算田野調查吧？
        我只有分心十一次喔。
    .full =
        不用了，可以埋起來過冬嗎？
        我現在跟蟒蛇一樣，要消化一週。
    .fetched =
        捕獲一隻，健康狀況良好。
        你手一揮，它就遷徙耶。
    .no-way =
        它的巢築得太遠了。
        這一隻，保持距離觀察就好。
    .tired =
        探險隊需要紮營一下。
        跑野外好傷肉球喔。
    .welcome =
        你洄游回來了！
        你來了！我有好多事要報告。
    .morning =
        早安！全部又變成新的了。
        天亮了！今天會遇到什麼呢？
    .found =
        你看我挖到的！是種子嗎？
        圓圓亮亮，很會躲。送給你。
    .trick =
        記錄到新行為！是我自己的。
        有看到嗎？原來我可以這樣彎。
    .broke =
        研究經費沒了。我可以去打工嗎？
        金幣不會自己繁殖吧？那我去賺。

# The 3D dog: loyal, loud and thrilled by whatever you do.
lines-dog3d =
    .random =
        這麼多人，我竟然遇到你！中頭獎了！
        我想了很久，你真的最讚！
        我知道一根樹枝，你一定會愛！
        要去哪都好，我加一！
        我埋了禮物給你！位置我也很好奇！
        誰是乖狗狗？快公布，我等好幾年了！
        我的尾巴什麼都講出去！
        公園那隻松鼠，牠自己心裡有數。
        今天是最棒的一天！昨天也是！
        「坐下」我會！「等等」會一半！
        你的襪子超讚！我收藏了好幾隻！
        狗來富！我來了，你等著發吧！
        聽說我很狗腿！對啊，有四條！
        旺旺！每天都幫你旺一下！
        好狗運分你！我還有很多！
        垃圾車來了！我要跟它合唱！
        你用注音拼「散步」，我也聽得懂！
        電鈴都不是找我，但我不會放棄！
        那個洞誰挖的？我也嚇一跳！
        你跟我，最強麻吉！
        球送你！我不會放開，但是送你！
        頭歪一邊，話比較倒得進去。
        牽繩是為了怕你走丟啦！
        我有很多名字，一個叫「不可以」。
        便利商店會對我叮咚！它認識我！
        吸塵器交給我！我在你後面保護你！
        我的祖先是狼！我有小被被！
        地瓜裡有藥，我知道。還是愛你！
        完全聽不懂，可是超開心！
        有你藍白拖的地方，就是家！
    .user =
        { $user }！{ $user }！沒事，叫開心的！
        { $user }，整條巷子都聽我誇過你！
    .time =
        { $time }！我最愛這個時間！
        { $time }，是玩球時間嗎？通常都是！
    .night =
        你不睡，我就陪到底！
        { $time }。這班哨我站，下一班也是！
    .font =
        { $font }！超會選！那是什麼？
        { $font } 的句點，每顆都像球！
    .theme =
        { $theme }主題！我就是想要這個！
        { $theme }模式，我照樣找得到你！
    .screen =
        { $res }！跟河濱公園一樣大！
        { $monitors } 台螢幕要顧？交給我！
    .app =
        { $app }！我最愛 { $app }！它能幹嘛？
        { $app } 會丟球嗎？
    .title =
        「{ $title }」！再唸一次！
        「{ $title }」是要散步的意思嗎？
    .windows =
        有 { $n } 扇窗可以探頭！
        報告！{ $n } 個視窗，全部聞過！
    .fullscreen =
        { $app } 長這麼大了喔！
        要看電影嗎？有狗狗演嗎？
    .window-opened =
        有客人！有客人！
        嗨，{ $app }！嗨！嗨！
    .window-closed =
        要我去撿回來嗎？
        我已經在想念 { $app } 了。
    .pet =
        我超愛 { $pet }！但是更愛你！
        { $pet }，來比誰跑得快！
        樹枝可以分 { $pet } 咬。另一頭啦。
        { $pet }！你見過我的家人了嗎？
    .joined =
        { $pet }！我等你等了一輩子！
        { $pet } 快來！我帶你到處聞！
    .left =
        { $pet }？{ $pet }？我去門口等。
        你還在，這樣就夠了！
    .speed-up =
        衝啊——！
        我沒有煞車！沒在怕的！
    .speed-down =
        慢慢散步！可以聞到飽！
        我很淡定。是這樣嗎？有像嗎？
    .bigger =
        加量不加價！都是你的！
        機車踏板一定還塞得下我！
    .smaller =
        我又是幼幼班了！
        可以把我放口袋帶出門了！
    .mouse-fast =
        松鼠！
        快丟！快丟！你丟了嗎？
    .mouse-idle =
        箭頭好會「等等」！給它零食！
        我幫你顧著，絕不眨眼！
    .mouse-click =
        是響片！我做對了！
        你在挖洞嗎？我可以幫忙！
    .mouse-near =
        是你！你的小箭頭！
        摸摸嗎？是摸摸嗎？
        你看，我有乖！
        可以舔一下嗎？
    .pickup =
        抱抱！是抱抱！
        要去哪？都好！出發！
        不是洗澡吧？打勾勾？
        我在空中游狗爬式！
    .drop =
        再一次！再一次！
        你也學會「放開」了！
        我愛這裡！這是哪裡？
        這輩子最棒的兜風！
    .land =
        沒事！我沒事！
        唉唷！地板在這！
        有看到嗎？我會彈耶！
        這樣算「趴下」吧？
    .hug =
        是我！乖狗狗是我！
        就是那裡！腳自己動起來了！
        我也最愛你！
        換肚肚！換肚肚！
    .jump =
        看我看我！有在看嗎？
        耳朵，起飛！
        我沒有想那麼多！
        這一跳獻給你！
    .asleep =
        嗯……球球……
        ……最愛你了……
    .hungry =
        我的肚子在吠。
        我愛你。對了，飯飯呢？
    .sad =
        尾巴沒電了。
        可以給我秀秀嗎？
    .working =
        我有工作了！
        有松鼠經過，我都沒追！超敬業！
    .full =
        我飽了！原來真的會飽！
        可以埋起來當宵夜嗎？
    .fetched =
        撿到了！撿到了！再丟！
        有點濕，那是我的愛！
    .no-way =
        看得到！為什麼咬不到！
        球球？過來嘛。拜託啦？
    .tired =
        再一球！等我一分鐘。十分鐘好了。
        心還想跑，腳已經下班了。
    .welcome =
        你回來了！我等了好幾年！
        我一直在等你！邊睡邊等！
    .morning =
        早上了！我最愛早上！
        早安！今天是目前最棒的一天！
    .found =
        我挖到的！通通給你！
        寶藏！我只有咬一枚！
    .trick =
        有看到嗎？你有看到嗎？
        新招！我厲害嗎？我超厲害！
    .broke =
        沒金幣？我去咬回來！給我工作！
        每次都你請，這次換我賺！

# Any pet with no lines of its own: plain and friendly.
lines-any =
    .random =
        這裡的風景真好。
        剛好經過而已。
        啦啦啦……
    .user =
        哈囉，{ $user }！
        { $user }，今天過得好嗎？
    .night =
        { $time } 了，還不睡嗎？
        （打呵欠）
    .pet =
        嗨，{ $pet }！
        是 { $pet } 耶。
        { $pet }，吃飽沒？
        { $pet }，真高興遇到你！
    .joined =
        { $pet }，歡迎你！
        喔，有伴了！
    .left =
        掰掰，{ $pet }！
        { $pet }，下次見。
    .pickup =
        哇！
        要去哪裡呀？
        好高喔！
        小心一點喔！
    .land =
        唉唷。
        我沒事！
        碰！
        降落完成。
