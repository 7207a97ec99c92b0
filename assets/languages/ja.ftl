### Perch in Japanese. Model-written; corrections are welcome.

## The language. Each of these stays on one line.

language-name = 日本語
language-english-name = Japanese
language-sample = 猫あア込
language-font-package = fonts-noto-cjk

## Counts and lengths of time

count-coins = { $count }コイン
duration-seconds = { $seconds }秒
duration-minutes = { $minutes }分
duration-hours = { $hours }時間
duration-hours-minutes = { $hours }時間{ $minutes }分
list-separator = 、

## The menu of a pet, and the tray

menu-summon = 呼ぶ
menu-feed = ごはん
menu-hide = 隠す
menu-sit = おすわり
menu-lie-down = ふせ
menu-sleep = おやすみ
menu-floor-up = 床を上へ
menu-floor-down = 床を下へ
menu-job-left = { $job }：残り{ $left }
menu-play = 遊ぶ
menu-this-pet = このペット
menu-snooze = 10分後に再通知
menu-dismiss-reminder = リマインダーを閉じる
menu-remind = リマインダー
menu-add-pet = ペットを追加
menu-cat = ネコ
menu-go-to-room = 部屋へ行く
menu-show-pets = ペットを表示
menu-hide-pets = ペットを隠す
menu-with-hotkey = { $label }（{ $hotkey }）
menu-do-not-disturb = おやすみモード
menu-mute = ミュート
menu-summon-pets = みんなを呼ぶ
menu-click-through = クリックを透過
menu-open-panel = パネルを開く
menu-quit = 終了
menu-stop-working = 仕事をやめる
menu-work = 仕事
menu-focus = 集中モード
menu-focus-left = 集中モード（残り{ $left }）
menu-focus-timed = { $count }分たったら休憩
menu-focus-endless = 止めるまで続ける
menu-percent = { $percent }%
menu-rename = 名前を変更…
menu-make-home = ここを定位置にする
menu-roam = 自由に歩かせる
menu-stay = ここで待て
menu-size = 大きさ
menu-inspect = 調べる
menu-dismiss = 帰す
menu-remind-in = { $count }分後
menu-remind-stretch = 1時間ごとにストレッチ
menu-remind-drink = 2時間ごとに水分補給
menu-add-meal = ごはんを入れる
menu-call-to-bed = ベッドに呼ぶ
menu-move-back = 元の位置に戻す
menu-put-away = 片づける
menu-hold-out-food = ごはんを差し出す
menu-models = モデル
menu-first-model = 元の姿
menu-throw-ball = ボールを投げる
menu-put-out-box = 箱を出す
menu-put-away-toy = { $toy }を片づける
menu-unwrap-toy = { $toy }の包みを開ける
menu-throw-toy = { $toy }を投げる
menu-put-out-toy = { $toy }を出す
menu-dangle-toy = { $toy }でじゃらす
menu-throw = 投げる
menu-trick = { $trick ->
    [wave] 芸：バイバイ
    [spin] 芸：おまわり
    [roll] 芸：ごろん
    [flip] 芸：宙返り
   *[other] 芸：{ $trick }
}

## Tasks

menu-tasks = タスク（{ $count }）
menu-task = { $state }：{ $name }
menu-tasks-choose = 選んだタスクを消去します
menu-tasks-more = ほか{ $count }件
menu-tasks-clear-ended = 終了分をすべて消去
task-waiting = 応答待ち
task-failed = 失敗
task-working = 実行中
task-done = 完了

## Hints and notices

hint-menu =
    こんにちは！今日からここに住みます。
    右クリックでメニューが開きますよ。
hint-menu-named =
    { $name }さん、こんにちは！今日からここに住みます。
    右クリックでメニューが開きますよ。
hint-drag =
    だっこもできますよ。
    ドラッグして、好きな所で放してください。
hint-feed =
    時間がたつとおなかがすきます。
    右クリックで「ごはん」をお願いします。
hint-more-pets =
    仲間がいるとうれしいです。右クリックで
    「ペットを追加」を選んでください。
notice-hidden =
    ペットは隠れています。
    ここをクリックすると戻ります。
    あとで戻すには、Perchをもう一度起動します。
notice-hidden-hotkey =
    ペットは隠れています。
    ここをクリックすると戻ります。
    あとで戻すには、{ $hotkey }を押すかPerchをもう一度起動します。
notice-no-pet =
    ペットが出ていません。
    ここをクリックすると1匹戻ります。
    あとで戻すには、Perchをもう一度起動します。
notice-unshowable = （このテキストは表示できません）
sheet-frames = { $count }フレーム
sheet-frames-sampled = { $count }フレーム（{ $step }枚ごとに表示）

## Care

needs-hungry-sad = はらぺこ・しょんぼり
needs-hungry-content = はらぺこ・おだやか
needs-hungry-happy = はらぺこ・ごきげん
needs-peckish-sad = 小腹すき・しょんぼり
needs-peckish-content = 小腹すき・おだやか
needs-peckish-happy = 小腹すき・ごきげん
needs-fed-sad = 満腹・しょんぼり
needs-fed-content = 満腹・おだやか
needs-fed-happy = 満腹・ごきげん
needs-no-pet = お世話できるペットではないか、もういません；`perch status` で確認してください
offers-refresh-off = お世話パッケージにより、このリストの更新はオフになっています
offers-refresh-limit = 今日の上限（{ $count }回）に達しました；明日また更新してください
offers-refreshed = 更新しました。今日はあと{ $count }回です。
offers-not-now = { $name }は今は出ていません；`perch { $list } --refresh` で入れ替えられます
offers-unknown = 「{ $typed }」はリストにありません；{ $remedy }
shop-care-off = お世話はオフです；`perch set care true` でオンにできます
shop-none = このホストにはショップも仕事もありません
shop-is-sold-out = { $item }は売り切れです；`perch shop --refresh` で入荷できます
shop-too-dear = { $item }は{ $count }コインですが、手持ちは{ $purse }コインです；稼ぎ方は `perch jobs` で確認できます
shop-bought = { $item }を{ $count }コインで買いました。残りは{ $purse }コインです。
shop-too-dear-to-use = { $item }を使うには{ $count }コイン必要ですが、手持ちは{ $purse }コインです；稼ぎ方は `perch jobs` で確認できます
shop-refused = { $name }が{ $item }を受け取らなかったので、手元に残っています
shop-used = { $name }に{ $item }をあげました：満腹度 { $fullness }、機嫌 { $mood }、なつき度 { $affinity }。
shop-pet-full = { $name }はおなかいっぱいです；あとでまた試してください
plea-broke = ごはん代がありません！稼いできましょうか。
plea-broke-remedy = 右クリックで「仕事」を選んでください。
plea-full = おなかいっぱいです。ごちそうさま。
shop-no-food = おうちにもショップにも食べ物がありません；`perch shop --refresh` で入れ替えられます
shop-not-owned = 「{ $typed }」は持っていません；持ち物と商品は `perch shop` で確認できます
shop-not-owned-but = 「{ $typed }」は持っていません；もしかして「{ $id }」ですか？
work-already = { $name }はすでに{ $job }の仕事中です（残り{ $left }）；待つか、`perch work --cancel` を実行してください
work-began = { $name }は{ $job }として{ $length }働きます。
work-farewell = { $job }の仕事に行ってきます。
work-no-job = { $name }は仕事をしていません；仕事中のペットは `perch jobs` で確認できます
work-stopped = { $name }は{ $job }の仕事をやめました。
work-done = { $job }、終わりました！
work-paid = { $line }（+{ $count }コイン）
work-mood-risk = 機嫌 { $change }（確率{ $percent }%）

## Reminders

stock-reminder-stretch = 立ち上がってストレッチしましょう。
stock-reminder-drink = お水を一杯飲みましょう。
stock-reminder-time-up = { $count }分たちました。
stock-reminder-break = お疲れさまです！{ $count }分休憩しましょう。
stock-reminder-break-over = 休憩は終わりです。
late-today = { $text }（{ $time }の予定でした）
late-since = { $text }（{ $month }{ $day }日 { $time }の予定でした）
late-month = { $month ->
    [Jan] 1月
    [Feb] 2月
    [Mar] 3月
    [Apr] 4月
    [May] 5月
    [Jun] 6月
    [Jul] 7月
    [Aug] 8月
    [Sep] 9月
    [Oct] 10月
    [Nov] 11月
   *[Dec] 12月
}
due-held-back = 保留中
due-in = { $length }後
due-on = { $year }/{ $month }/{ $day } { $time }
bubble-reminder-footer = クリックで閉じる · 右クリックで再通知

## A pet's speech and character

said-theme-dark = ダーク
said-theme-light = ライト
character-playful = 遊び好き
character-serious = まじめ
character-bold = 大胆
character-shy = 内気
character-sociable = 社交的
character-aloof = クール
character-lazy = のんびり屋
character-tireless = 疲れ知らず
character-even = おだやか
character-list = { $first }、{ $last }
variant-undoes-itself = { $pack }：{ $field }は自身の条件（{ $condition }）を打ち消し続けるため、オフにしています；自身では変えられない条件にしてください

## Why a state cannot come next, in the inspector

ruled-out-not-after = { $state }の後は不可
ruled-out-no-weight = 合図か指示があるときのみ
ruled-out-condition = { $condition }が必要
ruled-out-cooling = クールダウン中、残り{ $seconds }秒
ruled-out-aloft = 足場が必要
ruled-out-unsettled = 落ち着いた時間が{ $seconds }秒必要
ruled-out-typing = 入力中のため歩行不可
ruled-out-never-roams = 指示なしでは歩かないパック
ruled-out-must-stay = 待機中のため歩行不可
ruled-out-character = 別の性格が必要
instinct-bat = じゃれるおもちゃと元気が必要
instinct-stalk = ぶら下がるおもちゃと元気が必要
instinct-push = 箱が必要
instinct-sit-in = 空の箱が必要
instinct-tag-along = 少し離れた友だちが必要
instinct-tag = 追いかける友だちと元気が必要
instinct-nuzzle = 近くに仲良しが必要
instinct-make-room = 同じ場所に別のペットがいるときのみ
instinct-dash = 十分な元気と広さが必要
instinct-explore = 登れる高い場所が必要
instinct-lounge = お気に入りの場所への道が必要
instinct-bedtime = 眠いときか、友だちが寝ているときのみ
instinct-nap = 眠くて、歩けないときのみ
instinct-yawn = もっと疲れているときのみ
instinct-groom = 静かなひとときが必要
instinct-welcome = あなたがいるときのみ
instinct-bask = 午後のみ、1日1回
instinct-treasure = なつき度50が必要、1日1回
instinct-trick = もっとなつき度が必要

## The lines that the inspector draws over the world

gizmo-ledge = 足場
gizmo-collider = コライダー
gizmo-velocity = 速度
gizmo-way = 予定ルート

## Windows

name-dialog-title = { $name }の名前を変更
name-dialog-question = 新しい名前は何にしますか？
name-dialog-accept = 変更
name-dialog-cancel = キャンセル
host-pets-awaited = ペットはこちらに向かっています。
host-back-to-desktop = デスクトップに戻る
host-room-title = Perchの部屋
host-room-hint =
    ゆっくりなでる · 首すじをドラッグして運ぶ · おもちゃをはじいて投げる · 右クリック：メニュー
    ドラッグ：見回す／家具を移動 · ホイール：ズーム · WASD：移動 · C：周回／歩行 · F1：パネル
host-mirror-hint = ヘッドセットの映像です · F1：パネルとモデル
host-window-title = Perchのペット
host-window-hint = F1：パネル
host-not-running = Perchは起動していません。
host-would-not-open = { $command ->
    [room] 部屋のウィンドウを開けませんでした。原因は、ターミナルで "perch room" を実行すると確認できます。
    [rename] 名前変更のウィンドウを開けませんでした。原因は、ターミナルで "perch rename" を実行すると確認できます。
   *[panel] パネルを開けませんでした。原因は、ターミナルで "perch panel" を実行すると確認できます。
}

## Saving

save-trouble = セーブファイルに問題がありました。詳しくはPerchのログを見てください。
save-change-unsaved = { $error }；変更は反映されていますが、解決する前にPerchが終了すると失われます
save-pets-unsaved = ペットは保存されていません：{ $error }
save-left-alone = { $why }。このファイルには触れず、何も保存しません
save-unreadable = { $path }を読み込めません（{ $error }）
save-too-new = { $path }は新しいPerchのものです（セーブのバージョン { $version }）
save-taken-over = { $path }は別のPerchに引き継がれました
save-stuck = { $path }は破損していて（{ $why }）、退避もできません（{ $error }）
save-backup-foreign = { $path }は存在しないか破損していて、バックアップの{ $why }

## The panel: its tabs

tab-room = 部屋
tab-pets = ペット
tab-care = お世話
tab-poses = ポーズ
tab-looks = 見た目
tab-reminders = リマインダー
tab-library = ライブラリ
tab-create = 作成
tab-prompts = AIプロンプト
tab-settings = 設定
tab-inspector = インスペクタ
tab-key = キー：{ $key }

## The panel: what its pages share

panel-close = 閉じる
panel-pet = ペット
panel-set-name = { $key }を設定
plot-now = 現在
plot-ago = { $unit ->
    [d] { $ago }日前
   *[s] { $ago }秒前
}
panel-replace = 置き換え
notice-make-pet = ペットにする
panel-open-folder = フォルダを開く
hotkey-clear-name = { $name }をクリア
hotkey-none = ホットキーなし
hotkey-press = キーを入力…
hotkey-set = ホットキーを設定
hotkey-hint = クリックしてから、{ $example }などの組み合わせを押してください。Escでキャンセルします。

## The panel: installing and uninstalling

notice-orphan = { $pack }はこのパックがないと動きません
notice-remark = { $remark }。
notice-uninstalled = { $id }をアンインストールしました。
notice-installing = インストール中…
notice-installed = { $name }をインストールしました。
notice-already-installed = 「{ $id }」はインストール済みです。
notice-only-drawings = これは絵だけで、完成したパックではありません。

## The Pets page

household-empty-hint = ライブラリの各パックにはカウンターがあります。数を増やすと、ペットがやってきます。
household-no-host-hint = Perchが起動すると、すぐにまたペットが表示されます。
household-empty = ペットが出ていません
household-open-library = ライブラリを開く
household-no-host = Perchは起動していません
household-start = Perchを起動
household-add = ペットを追加
household-throw = ボールを投げる
household-summon = 集合
household-show-all = ペットを表示
household-hide-all = ペットを隠す
household-to-room = 部屋を開く
household-to-window = ウィンドウを開く
household-to-desktop = デスクトップに戻る
household-picture-name = { $pet }の画像
household-energy = 元気
household-name-field = { $pet }の名前
panel-name-hint = 名前
household-hidden = 非表示
household-working = { $job }の仕事中
household-in-focus = 集中モード中
household-tired = お疲れ
household-rested = 元気いっぱい
household-no-friends = 友だちはまだいません
household-getting-to-know = { $name }と仲良くなり始めています
household-friends = 友だち：{ $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = ごはん
household-feed-name = { $pet }にごはんをあげる
household-call = 呼ぶ
household-call-name = { $pet }を呼ぶ
household-stay = 待て
household-stay-name = { $pet }を待たせる
household-focus = 集中
household-focus-name = { $pet }の集中モード
household-show = 表示
household-show-name = { $pet }を表示
household-hide = 隠す
household-hide-name = { $pet }を隠す
household-dismiss = 帰す
household-dismiss-name = { $pet }を帰す
household-inspect = 調べる
household-inspect-name = { $pet }を調べる

## The Poses page

poses-focus = 集中モード
poses-focus-help = その場で一緒にタイピングします。読み取るのはキーを押した時刻だけです。
poses-key-speed = 打鍵速度
poses-key-speed-help = 集中モード中、キーを押す間隔を吹き出しに表示します。
poses-in-library = ライブラリのポーズ
poses-in-menu = メニューにあるポーズ
poses-no-hotkeys = ここではホットキーを使えません。{ $why }
poses-hotkeys-on-desktop = ホットキーは、ペットがデスクトップにいる間だけ使えます。
poses-missing = { $pack }のポーズが見つからないか、壊れています。
poses-from = { $name } · { $pack }より
poses-play = 再生
poses-play-name = { $name }を再生
poses-hotkey-name = { $name }のホットキー
poses-enable-name = { $name }を有効にする
poses-remove = 削除
poses-remove-name = { $name }を削除
poses-none = まだありません。ワークショップのポーズパッケージをライブラリにインストールすると、どのペットでも使えます。
poses-added = 追加済み
poses-add = 追加
poses-add-name = { $pack }を追加

## The Reminders page

reminders-new = 新しいリマインダー
reminders-say = 内容
reminders-text-name = リマインダーの内容
reminders-text-hint = 例：お茶が入りました
reminders-kind = 種類
reminders-timer = タイマー
reminders-once = 1回
reminders-interval = 一定間隔
reminders-weekly = 毎日・毎週
reminders-in = 時間
reminders-at = 時刻
reminders-every = 間隔
reminders-days = 曜日
reminders-timer-hint = 例：10m、1h30m
reminders-once-hint = 例：14:30、2027-01-31 09:00
reminders-interval-hint = 例：45m
reminders-weekly-hint = 例：09:00
reminders-days-hint = day（毎日）、weekday、mon,fri など
reminders-days-name = リマインダーの曜日
reminders-time-name = リマインダーの時刻
reminders-pose = ポーズ
reminders-no-pose = なし
reminders-pose-name = リマインダーのポーズ
reminders-silent = 無音
reminders-silent-name = 無音のリマインダー
reminders-sound = 音
reminders-sound-name = リマインダーの音
reminders-sound-hint = WAVのパス（空欄ならチャイム）
reminders-set = リマインダーを設定
reminders-quiet = おやすみ
reminders-quiet-now = おやすみ中
reminders-coming-up = 今後の予定
reminders-none = 予定はありません。見逃したリマインダーは、戻ったときに1回表示されます。
reminders-detail-pose = ポーズ：{ $pose }
reminders-detail-silent = 無音
reminders-detail-pack = { $pack }より
reminders-cancel = 取り消す
reminders-cancel-name = リマインダー{ $id }を取り消す

## The Create page

create-new = 新しいペット
create-drop = ここに絵をドロップ
create-drop-help = フレーム画像やそのフォルダ、スプライトシート、GIFが使えます。用途は名前から判断します。
create-no-drawings = 絵がなければ、下絵用の青いネコを用意します。
create-check-guesses = 下の推測を確認し、名前を付けて作成してください。元のファイルは変更されません。
create-choose-files = ファイルを選択…
create-choose-folder = フォルダを選択…
create-path-name = 絵のパス
create-path-hint = またはパスを入力
create-start-over = やり直す
create-name-field = 新しいペットの名前
create-from-drawings = ペットを作成
create-from-starter = 下絵から作成
create-working = 作成中…
create-made = { $name }を作成しました。フォルダ内の画像を描き変えると、すぐに反映されます。
create-own = 自作のペット
create-own-none = 作成したペットはここに並び、開いたり書き出したりできます。ほかのパックは、ライブラリの詳細から書き出せます。
create-clips = { $count }クリップ
create-open-name = { $pack }を開く
create-roles = それぞれの絵の用途
create-background = 背景を透明にする
create-background-help = 背景が{ $colour }の単色なので、そのままでは四角く表示されます。
create-background-name = 背景色を抜く
create-no-walk = 歩く絵がないため、ペットは滑るように動きます。
create-unnamed = 名前なし
create-role-name = { $label }の用途：{ $role }
create-frames = { $count }フレーム · { $width } × { $height } px

## The dialog that exports a pack

exporter-open = 書き出す…
exporter-title = { $name }の書き出し
exporter-help = 1つのzipにまとめます。Perchにドロップすれば、誰でも使えます。
exporter-path-name = 書き出し先
exporter-path-hint = 保存する場所
exporter-exists = 同名のファイルがあります。既存のファイルはゴミ箱に移動します。
exporter-export = 書き出す
exporter-choose = 場所を選択…
exporter-cancel = キャンセル
exporter-working = 書き出し中…
exporter-done = { $path }に書き出しました。

## The AI prompts page

prompts-guide = AI素材ガイド
prompts-help = 画像生成AIに、まずキャラクターや画風の画像を渡し、次にこのプロンプトを渡してください。
prompts-language = 言語
prompts-copy = コピー
prompts-copied = { $name }のプロンプトをコピーしました。
prompts-other-language = その言語の版がないため、{ $language }で表示しています。

## The Settings page

panel-settings-title = 変更はすぐに反映されます
panel-settings-open-file = settings.ronを開く
panel-settings-example = 例：{ $example }
panel-settings-any-monitor = 指定なし
panel-agents-title = コーディングエージェント：実行中・応答待ち・完了をペットが知らせます
panel-agents-outdated = フックが不完全か、別のPerchを起動する設定です。オンにすると修復します。
panel-agents-adds-hooks = { $path }にフックを追加します
panel-agents-connect-name = { $agent }と連携

## The Room page

studio-models = モデル
studio-original = 元の姿に戻す
studio-reading = ライブラリを読み込み中…
studio-model-name = モデル { $pack }
studio-clips = クリップ
studio-clip = クリップ
studio-live = 気の向くまま
studio-play = 再生
studio-hold = 停止
studio-frame = フレーム
studio-skeleton = 骨格
studio-skeleton-name = 骨格を表示
studio-zones = タッチ範囲
studio-zones-name = タッチ範囲を表示
studio-zone = { $zone ->
    [scruff] 首すじ
    [head] 頭
    [back] 背中
    [chin] あご
   *[tailBase] しっぽの付け根
}

## The Care page

care-page-stats = 今のようす
care-page-history = 最近のようす
care-page-jobs = 仕事
care-page-shop = ショップ
care-page-inventory = 持ち物
care-page-feed = ごはん
care-page-fullness = 満腹度
care-page-mood = 機嫌
care-page-affinity = なつき度
care-page-plot = { $count }日間の推移
care-page-working = { $job }の仕事中（残り{ $time }）
care-page-job-done = 進み具合
care-page-stop-working = 仕事をやめる
care-page-other-jobs = ほかの仕事（今日あと{ $count }回）
care-page-start = 開始
care-page-start-job = { $id }を開始
care-page-restock = 入荷（今日あと{ $count }回）
care-page-sold-out = 売り切れ
care-page-stock = 残り{ $count }個
care-page-buy = 買う · { $price }
care-page-buy-item = { $id }を買う
care-page-nothing-owned = 買ったものは、ペットにあげるまでここに置かれます。
care-page-give = あげる
care-page-give-item = { $id }をあげる
care-page-owned = { $count }個所持
care-page-item-kind = { $rarity ->
   *[common] ふつうの
    [uncommon] 少し珍しい
    [rare] 珍しい
    [epic] 極上の
}{ $category ->
   *[food] 食べ物
    [gift] プレゼント
    [collectible] コレクション
}

## The Looks page

looks-pet = ペット
looks-colours = 色
looks-model-coats = 3Dモデルの色は「毛色」で変えます。ライブラリに何種類かあります。
looks-flags = フラグ
looks-scenes = シーン
looks-variants = 条件を満たす最初のバリエーションを表示します：
looks-variant = { $number }. { $name }（条件：{ $condition }）
looks-coat-snow = スノー
looks-coat-smoke = スモーク
looks-coat-midnight = 夜空
looks-coat-cocoa = ココア
looks-coat-ginger = 茶トラ
looks-coat-honey = ハニー
looks-coat-mint = ミント
looks-coat-sky = スカイ
looks-coat-lilac = 藤色
looks-coat-rose = ローズ
looks-swaps-help = よく使われている色です。右側の色見本をクリックするか、変更後の色を入力してください。
looks-tolerance = 許容範囲
looks-tolerance-help = 置き換える色にこの範囲で近い色も、陰影を保ったまま変わります。
looks-set-tolerance = 許容範囲を設定
looks-own-colours = 元の色に戻す
looks-hue = 色相
looks-set-hue = 色相を設定
looks-becomes = →
looks-pick-colour = { $colour }の変更後の色を選択
looks-type-colour = { $colour }の変更後の色
looks-unset = 解除
looks-unset-flag = { $name }を解除
looks-flag-value = { $name }の値
looks-new-flag-hint = 新しいフラグ（例：muddy、level=3）
looks-new-flag = 新しいフラグ
looks-no-scene = シーンは出ていません。
looks-add-furniture = お皿とベッドを出す
looks-put-away = 片づける
looks-put-away-piece = { $id }を片づける
looks-show = 表示
looks-show-piece = { $id }を表示
looks-hide = 隠す
looks-hide-piece = { $id }を隠す
looks-click = クリック
looks-click-piece = { $id }をクリック

## The Library page

library-search-hint = 検索（F）
library-search = 検索
library-order = 並び順
library-order-by = 並べ替えの基準
library-group = 分類
library-group-by = 分類の基準
library-open-installer = インストール…
library-find-more = ペットを探す…
library-open-packs-folder = ライブラリのフォルダ
library-reading = ライブラリを読み込み中…
library-reading-hint = 数が多いと数秒かかります。
library-no-match = 一致するパックはありません
library-no-match-hint = 名前、ID、作者、形式、説明から検索します。
library-clear-search = 検索をクリア
library-sources = ペットの入手先
library-sources-help = ダウンロードして、このウィンドウにドロップしてください。いずれも外部のサイトで、それぞれに規約があります。
library-close = 閉じる
library-order-name = 名前
library-order-author = 作者
library-order-in-use = 使用数
library-group-none = なし
library-group-origin = 入手元
library-group-format = 形式
library-heading-broken = 破損
library-heading-all = すべてのパック
library-heading-unknown = 不明な形式
library-heading-in-place = 元の場所から実行
library-heading-built-in = 内蔵
library-heading-installed = インストール済み
library-installer = パックのインストール
library-installer-help = フォルダ、アーカイブ、GIF、Asepriteファイル、3Dモデルが使えます。このウィンドウへのドロップもできます。
library-choose-files = ファイルを選択…
library-choose-folder = フォルダを選択…
library-path = パス
library-path-hint = またはパスを入力
library-install = インストール
library-cancel = キャンセル

## A pack's card in the library

library-details-of = { $id }の詳細
library-format-unknown = 不明
library-problems = 問題{ $count }件
library-art-by = 絵：{ $artist }
library-no-prompts = AIプロンプトなし
library-prompts = AIプロンプト
library-prompts-of = { $id }のAIプロンプト
library-import-care = お世話を追加
library-import-pack = { $id }を取り込む
library-in-shop = 追加済み
library-add-pose = 追加先…
library-add-pose-to = { $id }の追加先
library-pose-added = { $pet }のポーズメニューに{ $pose }を追加しました。
library-use-room = 部屋にする
library-use-room-pack = { $id }を部屋にする
library-put-away = 片づける
library-put-away-pack = { $id }を片づける
library-put-out = 出す
library-put-out-pack = { $id }を出す
library-more = { $id }を増やす
library-fewer = { $id }を減らす
library-how-many = 出ている数

## A pack's details in the library

library-about-id = ID
library-about-title = タイトル
library-about-author = 作者
library-about-artist = 絵
library-about-licence = ライセンス
library-about-private = 個人用
library-about-version = バージョン
library-about-format = 形式
library-about-where = 場所
library-about-yes = はい
library-edit-lines = セリフを編集
library-open-folder = フォルダを開く
library-uninstall = アンインストール…
library-confirm-uninstall = ファイルを削除
library-error = エラー
library-warning = 警告
library-clips = クリップ
library-play = 再生
library-hold = 停止
library-frame = フレーム
library-frame-facts = フレーム { $number }/{ $total } · { $milliseconds } ms · { $width } × { $height } px
library-correct-model = 補正
library-correct-help = 変更は上の表示とペットに反映されます。右へ歩けば正しい向きです。
library-turn = 回転
library-turn-none = そのまま
library-turn-left = 左
library-turn-round = 半回転
library-turn-right = 右
library-no-animation = なし
library-model-parts = 表示するパーツ

## The Inspector page

inspector-behaviour = 行動
inspector-entities = エンティティ
inspector-systems = システム
inspector-show-lines = 線を表示
inspector-draw-over = ワールドに重ねて描画
inspector-draw-over-help = 実際のデスクトップや部屋に重ねる線：
inspector-resume = 再開
inspector-pause = 一時停止
inspector-step = コマ送り
inspector-line = セリフ
inspector-line-hint = 言わせるセリフ
inspector-say = 話す
inspector-fire-topic = 話題を振る
inspector-topic = 話題
inspector-size = 大きさ
inspector-energy = 元気
inspector-playful = 遊び好き
inspector-bold = 大胆
inspector-sociable = 社交的
inspector-lazy = のんびり
inspector-set = { $key }を設定
inspector-no-pets = ペットが出ていません
inspector-no-pets-hint = 残りは「エンティティ」で確認できます。
inspector-hands-on = 直接操作
inspector-room = 上から見た部屋
inspector-desktop = デスクトップ
inspector-states = 状態（クリックで切り替え）
inspector-now = 現在
inspector-next = 次の候補
inspector-timeline = タイムライン
inspector-on-map = マップ上の{ $id }
inspector-map-ledge = 足場
inspector-map-no-headroom = 高さ不足
inspector-map-collider = コライダー
inspector-map-jump = ジャンプ予定
inspector-any-state = 任意
inspector-force-state = { $name }に切り替える
inspector-other-states = その他
inspector-none = なし
inspector-state-open = { $state }（終わるまで）
inspector-state-timed = { $state }（残り{ $seconds }秒）
inspector-no-fallback = 不要
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = ペット
inspector-row-state = 状態
inspector-row-because-of = 理由
inspector-row-clip = クリップ
inspector-row-fallback = 代替
inspector-row-position = 位置
inspector-row-velocity = 速度
inspector-row-stands-on = 足元
inspector-row-bubble = 吹き出し
inspector-row-facts = ファクト
inspector-row-care = お世話
inspector-row-character = 性格
inspector-row-friends = 友だち
inspector-pet-of-pack = { $id }（パック：{ $pack }）
inspector-clip-frame = { $clip }、フレーム { $number }/{ $total }
inspector-care = 満腹度 { $fullness }、機嫌 { $mood }、なつき度 { $affinity }
inspector-character = { $traits }、元気 { $energy }
inspector-why-not = ほかが選ばれない理由
inspector-ruled-out = 除外：{ $names }（{ $reason }）
inspector-said = 「{ $what }」
inspector-event = イベント：{ $what }
inspector-event-kind = { $kind ->
    [added] 追加
    [removed] 削除
    [stroked] なでなで
    [bought] 購入
    [used] 使用
    [work_began] 仕事開始
    [work_ended] 仕事終了
    [work_cancelled] 仕事中止
    [reminded] リマインド
    [hidden] 非表示
    [shown] 表示
    [fetched] 取ってこい
    [task] タスク
   *[other] { $kind }
}
inspector-entity-list = エンティティ（{ $count }）
inspector-search-entities = エンティティを検索
inspector-search = 検索
inspector-entity = エンティティ
inspector-entity-named = エンティティ { $name }
inspector-nothing-chosen = 何も選択されていません
inspector-nothing-chosen-hint = リストからエンティティを選んでください。
inspector-no-entity = 一致するエンティティはありません。
inspector-kind-pets = ペット
inspector-kind-toys = おもちゃ
inspector-kind-pieces = 小物と家具
inspector-kind-world = ワールド
inspector-kind-away = 不在
inspector-filter = コンポーネントを絞り込む
inspector-filter-hint = コンポーネントやフィールドで絞り込み（例：velocity）
inspector-no-component = 一致するものはありません。
inspector-fields-of = { $name }のフィールド
inspector-edit = { $name }を編集
inspector-range = { $least }～{ $most }
inspector-plot = グラフ
inspector-plot-value = { $name }をグラフにする
inspector-value-gone = 現在なし
inspector-plot-of = { $name }のグラフ（サンプル数 { $count }）
inspector-set-costs = システムセット別の更新時間（マイクロ秒）
inspector-wakes = ランナーの起床理由
inspector-last-seconds = 直近{ $count }秒間
inspector-profile-help = このパネルからの問い合わせでも、毎回更新が発生します。閉じている間は計測しません。
inspector-start-again = 計測し直す
inspector-last-wake = 前回：{ $cause }
inspector-no-wake = 前回：まだなし
inspector-cost = 毎秒{ $rate }回、1回 { $micros } µs、1コアの{ $percent }%
inspector-updates = 更新
inspector-composing = 合成

## VR

vr-back = ‹ 戻る
vr-page = { $number }/{ $total }ページ ›
vr-action-set = ペット
vr-action-hand = 手
vr-action-point = 指す
vr-action-grip = つかむ
vr-action-select = 選択
vr-action-menu = メニュー
vr-action-purr = ゴロゴロ
vr-no-loader = VRにはOpenXRローダーが必要です；インストールしてください（Debian、Ubuntuでは apt install libopenxr-loader1）
vr-no-runtime = OpenXRランタイムが応答しません；SteamVR、Monado、WiVRnのいずれかを起動し、アクティブなランタイムにしてください
vr-no-headset = OpenXRランタイムがヘッドセットを検出できません；接続して電源を入れてください
vr-no-vulkan = OpenXRランタイムがVulkanで描画できません（{ $cause }）；ランタイムとGPUドライバーを更新してください
vr-no-overlay = このOpenXRランタイムはオーバーレイに対応していないため、実行中のプログラムの代わりにペットが表示されてしまいます（XR_EXTX_overlay；MonadoとWiVRnは対応、SteamVRは非対応）。それでもよければ `perch room --xr` を実行してください
vr-would-not-start = ヘッドセットを起動できませんでした（{ $cause }）；ランタイムを再起動して、もう一度試してください
vr-lost = OpenXRランタイムとの接続が切れました（{ $cause }）；ペットは保存済みです。ランタイムを起動し直してから `perch room --xr` を実行してください
vr-refused = セッションを拒否されました
vr-shutting-down = 終了処理中です

## Replies to commands. What is between backticks is typed, and stays as it is

command-watch-needs-socket = イベントはソケット経由でのみ監視できます
command-no-library = このホストには追加元のライブラリがありません
command-care-failed = お世話の状態を更新できません：{ $error }
command-no-display = このホストにはディスプレイがありません；ディスプレイのある環境で `perch panel` を実行してください
command-no-windows = このホストはウィンドウを開きません；`perch { $command }` を実行してください
command-pet-left = そのペットはたった今いなくなりました；`perch status` で確認してください
command-no-such-pet = 「{ $name }」というペットはいません；{ $remedy }
command-no-pets = ペットがいません；`perch add cat` で追加してください
command-is-a-toy = { $toy }はおもちゃです；ペットを指定してください
command-all-hidden = ペットはみんな隠れています；`perch show` で表示できます
command-takes-no-clicks = それはクリックできません；小物、ホットスポット、操作できるアクターのいずれかを指定してください

## Replies: adding and removing pets and toys

command-pack-gone = パック{ $pack }がなくなっています；`perch list` で確認してください
command-is-a-room = { $name }は部屋です；`perch set room { $id }` で選んでください
command-is-a-scene = { $name }はシーンなので、1つしか出せません；数は指定しないでください
command-too-many-pets = 上限は{ $limit_count }匹で、すでに{ $present_count }匹いるため、{ $count }匹は追加できません；1～{ $most }の数を指定してください
command-bad-place = 位置が2つの数値になっていません；400,200 のように指定してください
command-last-good-version = ファイルが壊れているため、最後に正常だった版で動いています：{ $cause }
command-two-notes = { $one }；{ $other }
command-only-pets-change-packs = パックの変更は、ペットから別のペットへのみ可能です；シーンやおもちゃは `perch add` で出してください
command-part-of-room = { $piece }は部屋の一部です；部屋のパックから削除してください
command-remove-whom = 帰すペットを1匹、またはすべてを指定してください
command-several-pets = 「{ $name }」に当てはまるペットが複数います；IDで指定してください：{ $ids }
command-not-a-toy = { $name }はおもちゃではありません；{ $example }などを指定するか、`perch add` で出してください
command-toy-dangles = それはポインターからぶら下げるおもちゃです；`perch add` で出してください

## Replies: feeding

command-save-failing = セーブを書き込めないため、何もしませんでした；Perchのログを見て解決してから、もう一度試してください
command-bubble = { $clause }。
command-bubble-no-coins = { $clause }。ペットを右クリックして「仕事」を選んでください。
command-holds-no-food = { $name }は食べることも、ごはんを入れることもできません；ペットかお皿を指定してください
command-bowl-full = { $name }はいっぱいです；ペットが食べるまで待ってください
command-served = { $food }を出しました。
command-food-only-in-room = ごはんを差し出せるのは部屋の中だけです；`perch feed` を使ってください

## Replies: poses and hotkeys

command-no-such-state-or-clip = { $pack }に「{ $name }」という状態やクリップはありません；{ $remedy }
command-pose-disabled = { $pose }は無効です；`perch poses enable { $state }` を実行してください
command-no-such-state = { $prop }に「{ $name }」という状態はありません；{ $remedy }
command-stand-in = 代わりに{ $state }を表示します：{ $cause }
command-no-such-pose = { $pack }のメニューに「{ $name }」というポーズはありません；{ $remedy }
command-not-a-pose = { $pack }はポーズではなくペットです；`perch add` で出してください
command-not-a-humanoid = { $pack }は人型用の動きですが、{ $name }は人型ではありません；VRMアバターかMixamoのキャラクターに追加してください
command-has-pose-already = { $name }はそのポーズをもう覚えています
command-too-many-poses = 1匹に追加できるポーズは{ $count }個までです；先にどれかを削除してください
command-pose-added = { $name }が{ $pose }を覚えました。試すには：perch pose { $state }
command-pose-added-disabled = { $name }が{ $pose }を覚えました。有効にするには：perch poses enable { $state }
command-own-pose = { $pose }はペットに元からあるため、無効にすることしかできません
command-ordinary-state = { $pose }はペットの通常の状態なので、無効にできません
command-hotkey-of-pose = { $hotkey }は{ $owner }のホットキーです；別のキーを選ぶか、先にそちらを変更してください
command-hotkey-of-hiding = { $hotkey }はペットを隠すホットキーです；別のキーを選ぶか、先にそちらを変更してください
command-no-hotkeys-here = ペットが今いる場所ではホットキーを使えません；`perch doctor` で確認してください
command-hotkey-clash = { $hotkey }は{ $owner }のホットキーなので、{ $pose }には別のキーが必要です
command-hotkey-clash-hiding = { $hotkey }はペットを隠すホットキーなので、{ $pose }には別のキーが必要です
command-hotkey-taken = { $hotkey }はほかのプログラムが使っています；別のホットキーを選んでください
command-hotkey-no-such-key = { $hotkey }はこのキーボードにありません；別のホットキーを選んでください

## Replies: speech and time

command-nothing-to-say = 話す内容がありません；テキストを指定してください
command-unsaid-hidden = ペットは隠れているため、何も話しませんでした
command-unsaid-quiet = おやすみモード中のため、ペットは何も話しませんでした
command-bad-length = { $seconds }秒にはできません；0より大きく{ $most }以下の数を指定してください
command-no-such-topic = その話題はありません；{ $remedy }
command-no-lines = このペットには「{ $topic }」のセリフがありません
command-bad-time-scale = 時間を{ $scale }倍速にはできません；{ $least }～{ $most }を指定してください

## Replies: reminders

command-will-remind = { $when }にお知らせします。
command-reminder-set = リマインダー{ $id }を設定しました：{ $when }。
command-reminder-no-text = お知らせする内容がありません；テキストを指定してください
command-relative-path = { $path }は相対パスです；/ で始めてください
command-too-many-reminders = リマインダーが上限の{ $count }件に達しています；先にどれかを取り消してください
command-time-passed = その時刻は過ぎています；もっと後の時刻を指定してください
command-reminders-wait-no-pet = 知らせるペットがいない間、リマインダーは保留されます
command-reminders-wait-hidden = ペットが隠れている間、リマインダーは保留されます
command-reminders-wait-quiet = おやすみモードの間、リマインダーは保留されます
command-no-such-reminder = リマインダー{ $id }はありません；`perch remind` で一覧を表示できます
command-reminder-cancelled = 取り消しました：{ $text }
command-no-reminder-showing = 表示中のリマインダーはありません；今後の予定は `perch remind` で確認できます

## Replies: tasks and flags

command-bad-task-id = タスクのIDは、build のような1～{ $count }文字の1行にしてください
command-bad-progress = 進捗を{ $progress }にはできません；0～100のパーセントで指定してください
command-too-many-tasks = タスクがすでに{ $count }件あります；ペットのメニューからいくつか消去してください
command-bad-flag-name = フラグ名は、! で始まらない1～{ $count }文字の1行にしてください
command-flag-reserved = { $name }はPerch自身が使っています；別の名前を選んでください
command-bad-flag-value = フラグの値は true、false、数値、テキストのみです；いずれかを指定してください
command-flag-too-long = フラグの値は{ $count }文字までです；テキストを短くしてください
command-too-many-flags = フラグが上限の{ $count }個に達しています；いくつか解除してください

## Replies: settings. $key is the name of a setting as it is typed

command-adopted-one = { $name }が{ $key }を{ $value }に設定しました；`perch set` で変更できます
command-adopted-two = { $name }が{ $key }を{ $value }に、{ $key2 }を{ $value2 }に設定しました；`perch set` で変更できます
command-adopted-three = { $name }が{ $key }を{ $value }に、{ $key2 }を{ $value2 }に、{ $key3 }を{ $value3 }に設定しました；`perch set` で変更できます
command-setting-for-all = { $key }は全ペット共通の設定です；ペットは指定しないでください
command-no-such-monitor = そのモニターは接続されていないため、次のすべてを使います：{ $monitors }
command-cannot-hear-keys = ペットはその場にとどまりますが、ここではキー入力を検知できません；`perch doctor` で確認してください
command-coat-not-palette = 3Dモデルにはパレットではなく毛色を指定します；`perch model` で一覧を表示できます
command-only-a-pet-has = { $key }があるのはペットだけです；ペットを指定してください
command-homes-only-on-desktop = 定位置はデスクトップでのみ使えます；先に部屋を出てください
setting-unknown = 「{ $key }」という設定はありません；{ $remedy }
setting-bad-choice = { $key }を「{ $value }」にはできません；{ $names }のいずれかを指定してください
setting-relative-folder = 「{ $folder }」は相対パスです；/ か ~/ で始めてください
setting-bad-number = { $key }を「{ $value }」にはできません；{ $low }～{ $high }の整数を指定してください
setting-bad-switch = { $key }を「{ $value }」にはできません；true か false を指定してください

## The settings: the title and the help of each

setting-speed = 速さ
setting-speed-help = ペットが歩く速さです。
setting-activity = 活発さ
setting-activity-help = おっとりしたペットは長く休み、あまり歩きません。活発なペットはいつも動き回ります。
setting-activity-calm = おっとり
setting-activity-normal = ふつう
setting-activity-lively = 活発
setting-instincts = 性格と日課
setting-instincts-help = 昼寝をしたり、走り回ったり、友だちやおもちゃを探したり、あいさつをしたりします。オフにすると、パックの定義どおりにだけ動きます。
setting-give-way = 作業中はよける
setting-give-way-help = 入力中のウィンドウから離れ、操作中のポインターのじゃまをしません。
setting-opacity = 不透明度
setting-opacity-help = デスクトップでのペットの濃さです。
setting-talkativeness = おしゃべり度
setting-talkativeness-help = ペットが話す頻度です。0にすると、指示したことだけを話します。
setting-text-size = 文字サイズ
setting-text-size-help = 吹き出しとメニューの文字の大きさです。
setting-care = お世話
setting-care-help = 空腹や機嫌が変化し、ショップと仕事が使えるようになります。
setting-volume = 音量
setting-volume-help = ポーズ、アイテム、リマインダーの音の大きさです。
setting-mute = ミュート
setting-mute-help = 音を鳴らしません。
setting-do-not-disturb = おやすみモード
setting-do-not-disturb-help = 吹き出しと音を止め、リマインダーを保留します。
setting-quiet-hours = おやすみ時間
setting-quiet-hours-help = 毎日この時間帯はおやすみモードになります。
setting-hide-hotkey = 表示切り替えのホットキー
setting-hide-hotkey-help = ペットがデスクトップにいる間、どのプログラムからでも使えます。
setting-screen-comments = 画面の内容にコメント
setting-screen-comments-help = オフにすると、アプリ名やウィンドウのタイトルは読み取りもしません。
setting-window-titles = ウィンドウのタイトルに触れる
setting-window-titles-help = アクティブなウィンドウのタイトルを話題にすることがあります。記録や保存は一切しません。
setting-hide-for-fullscreen = 全画面表示中は隠れる
setting-hide-for-fullscreen-help = ゲームや動画が全画面のモニターでは、隠れて静かにします。
setting-click-through = クリックを透過
setting-click-through-help = ペットがマウスに反応しなくなります。トレイかコマンドラインから操作してください。
setting-ride-windows = 動くウィンドウに乗る
setting-ride-windows-help = オフにすると、足元のウィンドウが動いたときにペットが落ちます。
setting-monitor = モニターを限定
setting-monitor-help = モニターの名前か番号、または "any" を指定します。
setting-room = 部屋
setting-room-help = 3Dの部屋に使うパックのIDです。
setting-theme = テーマ
setting-theme-help = メニューとパネルの配色です："system"、"light"、"dark" のいずれか。
setting-theme-system = システム
setting-theme-light = ライト
setting-theme-dark = ダーク
setting-scan-folders = パックを探す追加フォルダ
setting-scan-folders-help = Steamのワークショップフォルダなど、その場で読み込むフォルダです。コロンで区切ってください。
setting-start-at-login = ログイン時に起動
setting-start-at-login-help = ログインするとPerchが起動します。
setting-breed-up-to = 増える数の上限
setting-breed-up-to-help = 増えることのできるペットは、この数まで増えます。0にすると増えません。
setting-eye-height = VRでの目の高さ
setting-eye-height-help = 床から目までの高さです。ヘッドセットで測れない場合に使います。
setting-unit-percent = %
setting-unit-pixels = px
setting-unit-pets = 匹
setting-unit-centimetres = cm

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = 読み込めません（{ $error }）；ファイルとそのアクセス権を確認してください
setting-file-busy = 別のPerchが{ $path }を変更し続けています；もう一度試してください
setting-file-damaged = { $path }が破損していたため、読み取れた内容で作り直しました；元のファイルは{ $copy }として残してあります
setting-file-no-value = { $key }の値を読み取れません；引用符を確認してください
setting-file-newer = 新しいPerchのファイルなので、一部の設定は反映されないことがあります
setting-file-unknown-key = 「{ $key }」という設定はありません；{ $remedy }
setting-file-empty = 内容が空です；削除すると初期設定に戻ります
setting-file-not-a-map = 設定は (key: value, key: value) の形で書いてください
setting-file-syntax = { $line }行{ $column }列：{ $cause }；その箇所を修正してください
setting-file-heading = Perchの設定です。保存するとすぐに反映されます。

## Folders, and starting at login

setting-no-home-folder = ホームフォルダがありません；Perchのファイルを置くフォルダを PERCH_HOME に設定してください
setting-login-program = perchプログラム
setting-login-no-home-folder = 起動に使うホームフォルダがありません
setting-login-registry = { $key }を変更できません；代わりに perchw.exe のショートカットをスタートアップフォルダに置いてください

## The control socket

socket-stopped = Perchが応答する前に停止しました；もう一度試してください
socket-not-running = Perchは起動していません；`perch` で起動してください
socket-no-answer = Perchが応答しません（{ $cause }）；まだ動いているか確認してください
socket-hung-up = 接続が切断されました
socket-not-a-pet = それはペットではありません；`perch status` で確認してください
socket-no-folder = ソケット用のフォルダがありません
socket-taken = 別のセーブを使う別のPerchが、そこで待ち受けています
socket-line-too-long = 行が上限の64 KiBを超えています；送る量を減らしてください
socket-bad-line = { $error }；{ $example } のように、1行に1つのオブジェクトを送ってください

## The inspector: why Perch woke

wake-frame = ステップまたは新しいフレーム
wake-inspector = このパネルの問い合わせ
wake-cursor = カーソルの確認
wake-deadline = { $set }で設定された期限
wake-command = コマンド { $name }
wake-layout = ウィンドウやモニターの変化
wake-desktop = デスクトップからの通知
wake-keyboard = キーボード
wake-pointer = ポインター
wake-profile-failed = プロファイルを終了できません：{ $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = 自分の意思
because-ordered = あなたの指示
because-instinct = 本能 { $instinct }
because-cue = 合図 { $cue }

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = 床
footing-window = ウィンドウ { $id }
footing-furniture = 家具
footing-ceiling = 天井
footing-wall = 壁
footing-held = なし（だっこ中）
footing-air = なし（空中）

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = 現在{ $name }に{ $pointer }はありません；`perch inspect` で確認してください
component-read-only = { $pointer }はPerchが計算する値なので、編集できません
component-bad-whole = { $pointer }を{ $value }にはできません；{ $least }～{ $most }の整数を指定してください
component-bad-number = { $pointer }を{ $value }にはできません；{ $least }～{ $most }の数を指定してください
component-bad-switch = { $pointer }を{ $value }にはできません；true か false を指定してください
component-bad-choice = { $pointer }を{ $value }にはできません；{ $choices }を指定してください
component-either = { $one }または{ $other }

## Opening a download

open-already = { $id }はもう入っています。置き換えるには、ファイルをパネルにドロップしてください。
open-many = { $number }個のパックがライブラリに入りました。メニューからペットを追加できます。
open-care = { $name }をインストールしました。中身はパネルの「お世話」で見られます。
open-effect = { $name }をインストールしました。ほかのペット用のエフェクトです。
open-pose = { $name }がポーズに加わりました。

## The language setting

setting-language = 言語
setting-language-help = メニュー、パネル、ペットのセリフの言語です。
setting-language-system = システムに合わせる
setting-language-no-font = { $language }（フォントなし）
setting-no-such-language = Perchに「{ $typed }」という言語はありません；次のいずれかを指定してください：{ $codes }
perch-bad-language = 「{ $code }」は言語ではありません；"ja"、"pt-BR"、"zh-Hant" などのコードを指定してください
key-speed-prefix = 打鍵速度{" "}

## Files

error-own-fault = { $error }；Perchの不具合ですので、ご報告をお願いします
file-cannot = { $verb ->
    [copy] { $path }をコピーできません：{ $cause }
    [create] { $path }を作成できません：{ $cause }
    [draw] { $path }を描画できません：{ $cause }
    [find] { $path }が見つかりません：{ $cause }
    [keep-a-copy-of] { $path }のコピーを残せません：{ $cause }
    [lock] { $path }をロックできません：{ $cause }
    [name] { $path }の名前を扱えません：{ $cause }
    [open-a-socket-in] { $path }でソケットを開けません：{ $cause }
    [read] { $path }を読み込めません：{ $cause }
    [remove] { $path }を削除できません：{ $cause }
    [replace] { $path }を置き換えられません：{ $cause }
    [write] { $path }を書き込めません：{ $cause }
    [write-beside] { $path }と同じ場所に書き込めません：{ $cause }
    [write-in] { $path }の中に書き込めません：{ $cause }
   *[use] { $path }を使用できません：{ $cause }
}
file-cannot-trash = { $path }をゴミ箱に移動できません（{ $cause }）；手動で移動してください
file-exists = { $path }はすでにあります；別の名前にするか、--force を付けて上書きしてください
file-folder-exists = { $path }はすでにあります；別の名前にするか、--force を付けてその中に書き込んでください
file-earlier-in-trash = 以前の{ $path }はゴミ箱にあります
file-replaced-in-trash = { $path }の以前のファイル{ $count }個を、ゴミ箱の{ $name }に移動しました
file-no-folder = フォルダ{ $path }がありません；先に作成してください
file-link-away = リンク先の{ $path }が見つかりません
file-no-opener = これを開けるデスクトップアプリがありません
file-panicked = Perchが処理に失敗しました（{ $cause }）；別の方法で保存し直してください。あわせてご報告をお願いします
file-wav-too-large = { $path }は8 MiB以下のファイルではありません；短いWAVを使ってください
file-wav-unplayable = { $path }を再生できません（{ $error }）；16ビットのWAVで書き出してください
file-no-perchw = PERCH_HOME を引き継げるのは perchw.exe だけです；perch.exe と同じ場所に置いてください

## Remedies for an unknown name

suggest-nearest = もしかして「{ $name }」ですか？
suggest-none = 選べるものがありません
suggest-choices = 次のいずれかを指定してください：{ $names }

## Hotkeys

hotkey-unreadable = 「{ $typed }」はホットキーではありません；F6 や Ctrl+Alt+K のように書くか、none を指定してください
hotkey-needed-for-typing = { $hotkey }は文字入力に必要です；Ctrl、Alt、Super のいずれかを加えるか、F6 などのキーを使ってください
hotkey-in-portal = Perchの{ $hotkey }

## Why a desktop cannot do something

lack-xinput = このXサーバーにはXInput 2がありません。
lack-cursor = このコンポジターは、カーソルの位置をその下のウィンドウにしか伝えません。
lack-shortcuts-portal = ホットキーを許可するGlobalShortcutsポータルがありません。デスクトップの設定で、`perch hide`、`perch show`、`perch pose NAME` にキーを割り当ててください。
lack-wayland-keys = Waylandでは、ほかのプログラムで押されたキーは通知されません。
lack-over-fullscreen = このコンポジターでは、ペットは全画面ウィンドウの後ろに隠れます。
lack-sway = swayが応答しません。SWAYSOCK を確認して、Perchを起動し直してください。
lack-hyprland = Hyprlandが応答しません。HYPRLAND_INSTANCE_SIGNATURE を確認して、Perchを起動し直してください。
lack-niri = niriが応答しません。NIRI_SOCKET を確認して、Perchを起動し直してください。
lack-kwin = KWinがPerchのスクリプトを実行しませんでした。Plasmaセッション内でPerchを起動し直してください。
lack-gnome = PerchのShell拡張機能が必要です。`perch setup gnome` を実行してから、ログインし直してください。
lack-windows = このコンポジターはウィンドウの位置を通知しません。sway、Hyprland、niri、KDE、GNOMEは対応しています。
lack-hyprland-keys = Hyprlandでは、キーはHyprland自身の設定でしか割り当てられません。次の行を追加してください：{ $line }
lack-idleness = このコンポジターは離席を通知しません。ウィンドウに変化がなく、ペットにも触れないまま30分たつと、離席中とみなします。
lack-macos-keys = macOSでは、Perchはキー入力のタイミングを読み取りません。
lack-macos-hotkeys = 「ショートカット」アプリで、`perch hide`、`perch show`、`perch pose NAME` にキーを割り当ててください。

## Connecting a coding agent

agent-next-claude = Claude Codeを起動し直してください。フックは信頼したフォルダでのみ実行されます。
agent-next-codex = Codexは、承認されるまで新しいフックを実行しません。Codexで /hooks と入力してください。
agent-next-gemini = Gemini CLIを起動し直してください。フックは信頼したフォルダでのみ実行されます。
agent-next-cursor = Cursorを起動し直してください。
agent-next-copilot = Copilot CLIを起動し直してください。
agent-next-opencode = opencodeを起動し直してください。
agent-no-program = perchプログラムが見つかりません：{ $cause }
agent-path-not-unicode = パスがUnicodeではありません；場所を移してください
agent-file-left-alone = { $path }は変更しませんでした（{ $reason }）；修正してから、もう一度試してください
agent-file-not-utf8 = UTF-8で保存されていません
agent-file-read-only = 読み取り専用です
agent-file-no-object = JSONオブジェクトではありません
agent-file-hooks-no-object = "hooks" がオブジェクトではありません
agent-file-no-list = "hooks.{ $event }" がリストではありません
agent-file-foreign = Perchが書いたファイルではありません
agent-file-bad-json = 正しいJSONではありません：{ $error }
agent-file-key-twice = "{ $key }" が重複しています

## Conditions and formulas

condition-no-fact = 「{ $name }」というファクトはありません；{ $remedy }
condition-unreadable = 条件として読み取れません；"pet.hungry and not user.away" のように書いてください
condition-calm = { $seconds }秒の落ち着き
condition-surroundings = 適した環境
condition-never = 常に不成立
condition-always = 常に成立
condition-calm-seconds = 落ち着いている秒数
condition-piece-state = { $id }が{ $state }
condition-in-world = { $name }に滞在中
condition-visited = { $name }を訪問済み
condition-first-pet = { $id }が最初のペット
condition-present = { $id }が登場中
formula-unknown-name = 「{ $name }」は不明です；{ $remedy }
formula-too-long = 項が上限の{ $limit }個を超えています；簡単にしてください
formula-ends-too-soon = { $what ->
    [operator] 途中で終わっています；演算子を追加してください
    [term] 途中で終わっています；数値か名前を追加してください
   *[sign] 途中で終わっています；「{ $what }」を追加してください
}
formula-unreadable = { $what ->
    [operator] 「{ $rest }」を読み取れません；ここには演算子が必要です
    [term] 「{ $rest }」を読み取れません；ここには数値か名前が必要です
   *[sign] 「{ $rest }」を読み取れません；ここには「{ $what }」が必要です
}
formula-no-function = 「{ $name }」という関数はありません；{ $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] 満腹度 { $change }
    [mood] 機嫌 { $change }
    [affinity] なつき度 { $change }
   *[coins] コイン { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = 曜日には時刻も必要です；"at" で 09:00 などを指定してください
when-no-days = 「{ $typed }」は曜日の指定ではありません；"at" と一緒に使えるのは day、weekday、weekend か、mon,fri のようなリストです
when-one-way = 日時は次のどれか1つの形で指定してください："in" 10m、"at" 14:30、"every" 45m、"every" day "at" 09:00
when-no-span = 「{ $typed }」は時間帯ではありません；22:00-07:00 のように書くか、none を指定してください
when-empty-span = おやすみ時間の開始と終了が同じです；異なる時刻を指定してください
when-no-length = 「{ $typed }」は1秒から1年までの長さではありません；90s、10m、1h30m のように書いてください
when-no-time = 「{ $typed }」は時刻ではありません；14:30 のように書いてください
when-no-date = 「{ $typed }」は日時ではありません；"2027-01-31 09:00" のように書いてください

## How often a reminder comes

when-timer = { $length }のタイマー
when-every = { $length }ごと
when-once = 1回
when-weekly = { $set ->
    [day] 毎日 { $time }
    [weekday] 平日 { $time }
    [weekend] 週末 { $time }
   *[list] 毎週{ $days } { $time }
}
when-day = { $day ->
    [mon] 月
    [tue] 火
    [wed] 水
    [thu] 木
    [fri] 金
    [sat] 土
   *[sun] 日
}
when-day-separator = ・

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = ファイルがありません；追加するか、名前を修正してください
source-outside = 「{ $path }」はパックの外を指しています；ファイルはすべてパック内に置いてください
source-too-large = ファイルが上限の{ $limit } MiBを超えています；小さくしてください
source-too-many-entries = 項目が上限の50,000個を超えています；分割してください
source-unpacks-too-large = 展開すると上限の2 GiBを超えます；分割してください
source-bad-zip = zipアーカイブとして読み込めません（{ $cause }）；ダウンロードか圧縮をやり直してください
source-bad-7z = 7zアーカイブとして読み込めません（{ $cause }）；ダウンロードか圧縮をやり直してください
source-other-archive = { $kind }アーカイブですが、読み込めるのはzipと7zだけです；展開してフォルダを指定してください
source-name-not-utf8 = 名前がUTF-8ではありません；名前を変更してください
source-encrypted = パスワードで保護されています；展開してフォルダを指定してください
source-unusual-compression = 特殊な方式で圧縮されています；展開してフォルダを指定してください
source-unreadable = 読み込めません（{ $cause }）；ファイルとそのアクセス権を確認してください
source-not-ordinary = 通常のファイルではありません
source-names-guessed = アーカイブに名前の文字コードの情報がないため、「{ $name }」は推測です；違う場合は、文字コードを選べるソフトで展開してフォルダを指定してください

## Pictures and colours

art-undecodable = 画像が破損しているか、不明な形式です（{ $cause }）；PNGで書き出し直してください
art-too-large = 画像が{ $width } x { $height } pxで、1辺の上限{ $limit } pxを超えています；小さくしてください
art-empty = 画像が{ $width } x { $height } pxなので、表示するものがありません；描き直すか、書き出し直してください
art-too-many-pixels = これを含めると、パックの画像の合計が上限の10億ピクセルを超えます；小さくするか、数を減らしてください
art-lfs-pointer = 画像ではなく、Git LFSのポインターです；画像そのものをダウンロードするか、`git lfs pull` を実行してください
art-bad-gif = GIFが破損しています（{ $cause }）；書き出し直してください
art-too-many-frames = 1クリップの上限10,000フレームを超えています；減らしてください
art-missing-frames = フレーム数が記載より少なくなっています；書き出し直してください
art-too-long = フレームの容量が上限の256 MiBを超えています；小さくするか、数を減らしてください
art-no-colour = 「{ $typed }」は色ではありません；#c07236 のように書いてください
art-no-palette = パレットには { $example } のような色のペアか、none を指定します
art-palette-too-long = パレットのペアは{ $limit }組までです；減らしてください

## Finding packs

find-path-not-utf8 = { $path }はUTF-8ではないため、そこからパックを実行できません；名前を変更してください
find-no-path = { $path }は存在しません；パスを確認してください
find-several = { $path }には複数のパックがあります；どれか1つを指定してください：{ $places }
find-no-pack = { $path }にパックが見つかりません；{ $remedy }
find-other-file = { $place }はパックではありません：{ $what }
find-only-other-files = { $place }にパックが見つかりません：{ $what }
find-inner-archive = 中に別のアーカイブ{ $name }があります；展開して、そちらを指定してください
find-no-manifest = アーカイブにペット用のこのファイルがありません；最上位に追加してください
find-it-is = { $kind ->
    [empty] 空のファイルです；ダウンロードし直してください
    [lfs] Git LFSのポインターだけです；ファイルそのものをダウンロードするか、`git lfs pull` を実行してください
    [live2d] Live2Dモデルで、Live2D独自の非公開ライブラリでしか描画できません；GIFに録画してインストールしてください
    [spine] Spineのアニメーションです；SpineからGIFで書き出してインストールしてください
    [mmd] MikuMikuDanceのファイルです；Blenderでモデルを .glb に変換してインストールしてください
    [model] 未対応の形式の3Dモデルです；Blenderからアニメーション付きの .glb で書き出してインストールしてください
    [engine] ゲームエンジンのパッケージです；素材をGIFか .glb で書き出してインストールしてください
    [drawing] お絵かきソフト独自のファイルです；フレームをPNGで書き出し、`perch new NAME --from` に指定してください
    [video] 動画です；GIFに変換してインストールしてください
    [program] プログラムなので、Perchが実行することはありません；ペット単体のダウンロードを探してください
    [picture] 静止画です；`perch new NAME --from` かパネルの「作成」ページで、画像からペットを作ってください
    [page] 配布ファイルではなく、Webページです；ページ内のボタンからダウンロードしてください
   *[partial] ダウンロードが完了していません；完了を待つか、ダウンロードし直してください
}
find-file-is = { $kind ->
    [live2d] { $name }はLive2Dモデルで、Live2D独自の非公開ライブラリでしか描画できません；GIFに録画してインストールしてください
    [spine] { $name }はSpineのアニメーションです；SpineからGIFで書き出してインストールしてください
    [mmd] { $name }はMikuMikuDanceのファイルです；Blenderでモデルを .glb に変換してインストールしてください
    [model] { $name }は未対応の形式の3Dモデルです；Blenderからアニメーション付きの .glb で書き出してインストールしてください
    [engine] { $name }はゲームエンジンのパッケージです；素材をGIFか .glb で書き出してインストールしてください
    [drawing] { $name }はお絵かきソフト独自のファイルです；フレームをPNGで書き出し、`perch new NAME --from` に指定してください
    [video] { $name }は動画です；GIFに変換してインストールしてください
    [program] { $name }はプログラムなので、Perchが実行することはありません；ペット単体のダウンロードを探してください
    [picture] { $name }は静止画です；`perch new NAME --from` かパネルの「作成」ページで、画像からペットを作ってください
    [page] { $name }は配布ファイルではなく、Webページです；ページ内のボタンからダウンロードしてください
   *[partial] { $name }はダウンロードが完了していません；完了を待つか、ダウンロードし直してください
}
find-id-taken = ID「{ $wanted }」は別のパックが使っているため、こちらは「{ $id }」になります；どちらかの名前を変更してください
find-unknown = 「{ $name }」というパックやファイルはありません；{ $remedy }
find-not-installed = パック「{ $id }」はインストールされていません；`perch list` で確認してください
find-rival-default = 「{ $winner }」もデフォルトに指定されていて、そちらが優先されます；どちらかの指定を外してください
find-pack-gone = { $path }にこのパックがなくなっています；元に戻してください
find-more-errors = { $first }（ほか{ $count }件：perch check を参照）

## Installing and uninstalling

install-exists = 「{ $id }」は{ $path }にインストール済みです；上書きするには --replace を付けてください
install-id-taken = ID「{ $wanted }」は別のパックが使っているため、こちらは「{ $id }」になります
install-other-parent = { $path }は{ $parent }を元にしていますが、ライブラリにあるものとは内容が異なります；--replace を付けて両方を指定してください
install-manifest-kept = インストール済みのものを残します；推測し直すには、先にアンインストールしてください
install-in-library = { $place }はすでにライブラリにあり、編集すると再読み込みされます
install-hidden-folder = { $path }には{ $name }があり、置き換えると失われます；先に別の場所へ移してください
install-only-files = インストールできるのはファイルとフォルダだけです
uninstall-unknown = パック「{ $name }」はインストールされていません；{ $remedy }
uninstall-built-in = 「{ $name }」は内蔵なのでアンインストールできません；`perch remove` でそのペットを帰せます
uninstall-link-in-trash = { $path }はリンクなので、ゴミ箱に移動しました
uninstall-work-in-trash = { $path }には自作のデータがあるかもしれないため、ゴミ箱に移動しました
uninstall-borrowed = { $path }はほかのプログラムのものです；そちらで削除してください
uninstall-shared = { $path }にはほかのパックも入っています；手動で削除してください

## Sharing a pack

share-over-itself = { $path }にはパック本体があります；別の場所を選んでください
share-private = { $name }は個人用のパックなので、書き出せません
share-private-with-rights = { $name }は個人用のパック（{ $rights }）なので、書き出せません
share-does-not-fit = { $name }は pet.ron で表現できません：{ $error }
share-no-licence = ライセンスの記載がないため、ほかの人には利用条件がわかりません
share-folder-exists = { $path }はすでにあるため、そのままにします；別の名前を選んでください

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = ほか同様のものが{ $count }件
read-line-column = { $line }行{ $column }列
read-line = { $line }行目
read-place-of-field = { $place }（{ $path }）
read-too-many-values = 値が上限の1,000,000個を超えています；減らしてください
read-encoding-guessed = UTF-8ではないため、文字コードを推測しました（{ $encoding }）；確実に読み込むには、UTF-8で保存してください
read-too-deep = 入れ子が上限の{ $limit }階層を超えています；浅くしてください
read-no-json-object = JSONオブジェクトがありません；フィールドは {"{"} と {"}"} の間に書いてください
read-bad-json = 正しいJSONではありません（{ $cause }）；その箇所のカンマ、引用符、括弧を確認してください
read-missing = 指定がありません；{ $wanted }を追加してください
read-will-not-do = ここに{ $found }は使えません；{ $wanted }を指定してください
read-will-not-do-ignored = ここに{ $found }は使えません；{ $wanted }を指定しないと無視されます
read-want-text = 引用符で囲んだテキスト
read-want-either = { $first }または{ $second }
read-want-flag = true か false
read-want-boolean = 引用符なしの true か false
read-want-number = { $min }～{ $max }の数
read-want-whole-number = { $min }～{ $max }の整数
read-want-plain-number = 桁区切りなしの{ $min }～{ $max }の数
read-want-vector = 各値が{ $min }～{ $max }の [x, y, z]
read-want-colour = "#c07236" のような色
read-want-list = { "[ ]" } で囲んだリスト
read-want-named-values = ( ) か {"{"} {"}"} で囲んだ名前付きの値
read-want-object = {"{"} {"}"} で囲んだオブジェクト
read-unknown-word = 不明な値なので、「{ $word }」を使います；{ $remedy }
read-rounded = { $number }は{ $rounded }として扱います；整数を指定してください
read-out-of-range = 範囲外なので、{ $clamped }を使います；{ $min }～{ $max }の数を指定してください
read-misspelt-field = 不明なフィールドなので無視します；もしかして「{ $meant }」ですか？
read-unknown-field = 不明なフィールドなので無視します；{ $remedy }

## RON files

ron-no-pet = ペットの定義ではありません；フィールドは ( と ) の間に書いてください
ron-after-end = 最後の括弧より後にあります；手前に余分な ) がないか確認してください
ron-open-comment = コメントが閉じられていません；*/ で閉じてください
ron-no-number = { $word }は数値ではありません；テキストなら "{ $word }" と書いてください
ron-no-colon = 「{ $shown }」にはコロンと値が必要です；追加してください
ron-never-closed = この括弧が閉じられていません；{ $closer } を追加してください
ron-still-open = { $opened }の括弧が開いたままです；{ $closer } を追加してください
ron-no-comma = この前にカンマがありません；追加してください
ron-wrong-quote = この引用符は使えません；テキストは半角の二重引用符（"）で囲んでください
ron-wrong-comment = コメントになっていません；コメントは // で始めてください
ron-ends-too-soon = ファイルが途中で終わっています；{ $wanted }を追加してください
ron-stranger = ここに{ $found }は置けません；{ $wanted }が必要です
ron-want-value = 値
ron-want-name = 名前か { $closer }
ron-open-text = テキストが閉じられていません；" で閉じてください

## XML files

xml-doctype = DOCTYPEがありますが、そのエンティティは展開されません；削除してください
xml-too-many-nodes = ノードが上限の200,000個を超えています；短くしてください
xml-invalid = 正しいXMLではありません（{ $error }）；その箇所のタグと引用符を確認し、< と & は &lt; と &amp; に書き換えてください
xml-ignored = { $key }="{ $typed }" は無視します；{ $wanted }を指定してください
xml-want-number = 数値
xml-want-pair = 64,128 のような2つの数値

## glTF files

gltf-extension = 拡張機能{ $extension }を必要としています；それを使わずに書き出し直してください
gltf-missing-bones = このVRMアバターにはボーン{ $bones }がありません；作成したソフトで割り当てて、書き出し直してください
gltf-no-motion = このVRMアニメーションはボーンも表情も動かしません；モーションを含めて書き出し直してください
gltf-no-mesh = 三角形がありません；メッシュを含めて書き出し直してください
gltf-zip = zipアーカイブです；"path" か "url" の隣に "unzip": "*" を追加してください
gltf-needs-file = ファイル「{ $path }」が必要です：{ $cause }
gltf-too-many-seconds = 長さが上限の{ $most }秒を超えています；簡略化してください
gltf-too-many-bytes = データが上限の{ $most }バイトを超えています；簡略化してください
gltf-too-many-numbers = 数値が上限の{ $most }個を超えています；簡略化してください
gltf-too-many-nodes = ノードが上限の{ $most }個を超えています；簡略化してください
gltf-too-many-morphs = アニメーションするモーフターゲットが上限の{ $most }個を超えています；簡略化してください
gltf-too-many-joints = スキンを動かすジョイントが上限の{ $most }個を超えています；簡略化してください
gltf-too-many-triangles = 三角形が上限の{ $most }個を超えています；簡略化してください
gltf-too-many-morphed = 頂点数×モーフターゲット数が上限の{ $most }を超えています；簡略化してください
gltf-too-many-vertices = 頂点が上限の{ $most }個を超えています；簡略化してください
gltf-too-many-materials = テクスチャ付きのマテリアルが上限の{ $most }個を超えています；簡略化してください
gltf-damaged = 破損しているか、glTF 2.0ではありません（{ $cause }）；書き出し直してください
gltf-cause-header = ヘッダーが正しくありません
gltf-cause-lfs = モデルではなく、Git LFSのポインターです
gltf-cause-no-part = 存在しない部分を参照しています
gltf-cause-cut-short = データが途中で切れています
gltf-cause-unknown-type = 不明な型のデータがあります
gltf-cause-draco-misfit = Dracoデータがメッシュと合いません
gltf-cause-sparse-long = 長すぎるスパースデータがあります
gltf-cause-sparse-range = 範囲外のスパースデータがあります
gltf-cause-not-finite = 有限でない数値があります
gltf-cause-no-node = 存在しないノードを参照しています
gltf-cause-circular = 自分自身の祖先になっているノードか、親が2つあるノードがあります
gltf-cause-node-place = ノードの位置が有限ではありません
gltf-cause-meshopt = meshoptデータを展開できません
gltf-cause-draco = Dracoデータを展開できません
gltf-cause-draco-attribute = Dracoデータの属性が足りません
gltf-cause-no-sampler = アニメーションにサンプラーがありません
gltf-cause-key-order = アニメーションのキーの順序が正しくありません
gltf-cause-key-number = アニメーションの時刻と値の数が一致しません
gltf-cause-no-joint = 頂点がスキンにないジョイントを参照しています
gltf-cause-attributes = メッシュの属性の長さが一致しません
gltf-cause-no-corner = 三角形がメッシュにない頂点を参照しています
gltf-cause-no-pixels = テクスチャにピクセルがありません
gltf-cause-texture = テクスチャ：{ $error }

## The formats, and where people get packs of each

format-what-a-pack-is = パックとは、pet.ron、pal.json、model.json、cast.json か cast.ts、desktop_pet_studio_workshop.json、Codexの pet.json、Shimejiの画像、DyberPetのロール、Jackyスキンの manifest.json か character.json のいずれかを含むフォルダやアーカイブ（.zip、.7z、.jacky）です。.vrm、.vrma、アニメーション付きの .glb・GIF・PNG・WebP、Asepriteファイル、eSheepの animations.xml、Codexのシート、ワークショップパッケージのマニフェストも使えます
format-title-perch = Perch
format-source-perch = 誰でも「作成」ページで作って、zipで送れます。
format-title-desk-pals = Desk Pals
format-source-desk-pals = GNOME拡張機能Desk Pals用のドット絵ペットです。そちらでインストールしたものは、すでにここに表示されています。
format-title-model = 3Dモデル
format-source-model = アニメーション付きの .glb ファイルなら何でも使えます。QuaterniusやKenneyが動物や人物を無料で配布しています。
format-title-vrm = VRMアバター
format-source-vrm = .vrm のアバターと、.vrma のアニメーションです。VRoid Studioで作成でき、VRoid Hubで共有されています。
format-title-workshop = ワークショップ
format-source-workshop = Desktop Pet StudioのSteamワークショップにあるペット、ポーズ、ショップのアイテムです。
format-title-jacky = Jacky
format-source-jacky = Jackyのワークショップにある .jacky ファイルのスキンです。
format-title-dyberpet = DyberPet
format-source-dyberpet = DyberPet用のロールです。DyberPetのページに、ユーザー作品の一覧があります。
format-title-aseprite = Aseprite
format-source-aseprite = idle や walk などのタグが付いたスプライトです。ドット絵作家がitch.ioで公開しています。
format-title-codex = Codex
format-source-codex = 大きなギャラリーでzipが配布されています。CodexやPetdexでインストールしたものは、すでにここに表示されています。
format-title-shimeji = Shimeji
format-source-shimeji = 主にDeviantArtで、作者がアーカイブを公開しています。ダウンロードしたままインストールできます。
format-title-cast = キャスト
format-source-cast = web-scummで作られたゲームのキャラクターです。
format-title-esheep = eSheep
format-source-esheep = eSheepのソースコードの Pets フォルダに、ペットごとの animations.xml があります。
format-title-animation = アニメーション画像
format-source-animation = GIFなら何でも使えます。vscode-petsの media フォルダのように、動作名を付けたGIFのフォルダも使えます。

## Packs that cannot be used or copied

read-broken-pack = { $place }は修正するまで使えません：{ $errors }
read-only-care = { $id }はお世話の内容だけで、ペットを含みません；インストールすると `perch shop` に表示されます
read-too-many-animations = アニメーションが上限の{ $limit }個を超えています；減らしてください
read-folders-too-deep = フォルダの階層が深すぎるか、リンクが循環しています
read-stray-link = このリンクはパック内の何も指していないため、除外します
read-left-out = 除外します：{ $why }

## What makes a pet look wrong

review-unreachable = 次の状態には `perch pose` でしか移れません：{ $lost }；それぞれに weight を付けるか、ほかの状態の next に指定してください
review-unused-clips = 次のクリップはどの状態でも表示されません：{ $unused }；状態を割り当てるか、削除してください
review-unused-pictures = 次の画像はどのクリップでも使われていません：{ $unused }；使うか、_src という名前のフォルダに移してください
review-opaque = 次の背景が不透明なため、四角く表示されます：{ $names }；背景を消して、透過付きで保存してください
review-no-pet = { $id }はペットではないため、{ $fact }は成立しません；代わりにフラグを条件にしてください
review-garbled-name = 名前「{ $name }」は文字の種類が混在していて、文字化けのように見えます；正しくなければ、ファイルをUTF-8で保存してください
review-gap = { $clip }（{ $px } px）
review-floating = 次のクリップで足が地面から浮いています：{ $clips }；全クリップで足の高さをそろえるか、パックの足の位置の指定を修正してください
review-sinking = 次のクリップで足が地面に沈んでいます：{ $clips }；全クリップで足の高さをそろえるか、パックの足の位置の指定を修正してください
review-canvas = { $width } x { $height } px
review-outsize-clip = { $clip }（{ $canvas }、{ $times }倍）
review-outsize = 次のクリップでペットの大きさが変わります：{ $clips }；{ $canvas }のキャンバスに描くか、それぞれに scale を指定してください

## Fields that several formats have

read-ignored = 無視します：{ $why }
read-same-reminder = 同じIDかテキストのリマインダーが先にあるため、除外します；固有のIDを付けてください
read-add-reminder-text = ペットが話す内容
read-no-pose = このペットに「{ $pose }」というポーズはありません；{ $remedy }
read-want-image = PNG、GIF、PPM、PGMのいずれかのファイル
read-want-wav = WAVファイル
read-absolute-path = { $typed }は絶対パスで、ほかの人の環境にはないパック外のファイルを指しています；ファイルをパック内にコピーし、assets/frame_01.png のような相対パスを使ってください
read-no-folder = { $manifest }と同じ場所にフォルダ「{ $folder }」がないため、{ $typed }が見つかりません；パスはこのファイルが基準なので、フォルダをそこへ移してください
read-cover-too-large = 上限（1辺4096 px、合計8,388,608ピクセル）を超えています；小さくしてください
read-sounds-too-large = パッケージの音声の合計が上限の32 MiBを超えたため、この音は鳴りません；音声を短くしてください
read-unplayable = { $path }：再生できません（{ $error }）；16ビットのWAVで書き出し直してください
read-unknown-topic = 不明な話題なので、話されることはありません；{ $remedy }
read-topic-length = セリフが{ $count }個あります；1つの話題につき1～{ $most }個にしてください
read-line-length = セリフが{ $count }文字あります；1～{ $most }文字にしてください
read-no-placeholder = {"{"}{ $name }{"}"} はプレースホルダーではないため、このセリフは話されません；{ $remedy }
read-only-first = 有効なのは最初の{ $limit }個だけです；残りは削除してください
read-hotkey-edits-text = { $hotkey }はテキストの編集に必要です；Alt を加えるか、F6 などのキーを使ってください
read-want-span = 0より大きい秒数を小さい順に並べた [min, max]（例：[4, 12]）
read-no-colour = 色ではありません；"#f0c040" や "gold" のように指定してください
read-too-many-colours = 上限の{ $limit }色を超えています；減らしてください
read-bad-colour-pair = このペアはスキップします；どちらの色も "#2c1818" のように6桁で書いてください
read-bad-price = 価格を読み取れないため、販売されません；価格を修正してください
read-no-id = id も name もないため、除外します；どちらかを追加してください
read-same-id = 同じIDの項目が先にあり、こちらで置き換えます；どちらかの名前を変更してください
read-min-above-max = max_{ $stat } より大きいため、成立することがありません；2つを入れ替えてください
read-add-trigger = "hunger_low" などのトリガー

## What a clip is for: when the pet shows it

role-dance = 踊る
role-carry = おもちゃを運ぶ
role-ceiling = 天井を進む
role-climb = 登る
role-land = 着地
role-fall = 落ちる
role-jump = ジャンプ
role-held = だっこされる
role-lie = 横になる
role-sleep = 眠る
role-sit = 座っている
role-run = 走る
role-walk = 歩く
role-eat = 食べる
role-beg = はらぺこ
role-mope = しょんぼり
role-happy = なでられる
role-talk = 話す
role-wave = 手を振る
role-typing = 一緒にタイピング
role-bat = おもちゃにじゃれる
role-startle = びっくり
role-idle = 立っている
role-pastime = ひまつぶし
role-left-out = 使わない
role-sitdown = 腰を下ろす
role-standup = 立ち上がる
role-lying = 寝そべっている

## 3D models. A key is a named pose, and a coat is another look for a base model.

model-made-from-others = （ほかのクリップから生成）
model-cannot-change = { $path }は修正するまで変更できません：{ $error }
model-over-budget = 三角形が{ $count }個あり、OBJ書き出しの目安の{ $budget }個を超えています；Blenderのデシメートモディファイアーなどで減らしてください
model-all-hidden = モデル全体が隠れてしまいます；ノードの指定を減らしてください
model-no-height = 指定がないため、体高は{ $metres } mになります；追加してください
model-flat = idle の最初のフレームでモデルが平らです；+Yを上にして書き出してください
model-no-material = glTFに「{ $name }」というマテリアルはありません；{ $remedy }
model-no-feet = 足の指定がないため、足が滑ることがあります；足裏のボーンを指定してください
model-stuck-feet = これらは歩行中に後ろへ動かないため、足が滑ることがあります；足裏のボーンを指定してください
model-add-name = メニューに表示する名前（例："Shiba Inu"）
model-blank-name = 空欄です；メニューに表示する名前を書いてください
model-stays-private = 個人用のモデルを元にしているため、個人用のままになります；この指定を削除してください
model-private-base = このベースは個人用なので、その毛色も個人用になります
model-rights-not-private = rights のあるモデルは個人用です；"private": true を追加してください
model-private-built-in = 個人用のモデルは内蔵できません；自分のライブラリに置いてください
model-not-to-pass-on = 利用条件で再配布が認められていません
model-then = { $first } → { $second }
model-no-key = 「{ $name }」というキーはありません；{ $remedy }
model-no-clip = 「{ $name }」というクリップはありません；{ $remedy }
model-too-many-entries = 上限の{ $limit }個を超えています；減らしてください
model-needed-clip = 指定がありません；glTFのクリップを割り当ててください：{ $remedy }
model-misspelt-clip = この名前のクリップをペットが自分から使うことはありません；もしかして「{ $plain }」ですか？
model-too-many-frames = 合計{ $frames }フレームあり、この規模のモデルの上限{ $most }を超えています；fps を下げてください
model-no-animation = glTFに「{ $typed }」というクリップはありません；{ $remedy }
model-clip-circle = 自分自身を元にしていて、循環しています（{ $circle }）；どれか1つをキーかglTFから作ってください
model-one-way = クリップの作り方は1つだけ指定できます；"clip"、"key"、"blend"、"reverse" のどれか1つにしてください
model-vain-field = この作り方のクリップでは効果がありません；削除してください
model-clip-too-long = 上限の{ $limit }フレームを超えています；fps を下げるか、短くしてください
model-empty-part = ここから終わり（{ $seconds }秒）までに何もありません；開始を早めてください
model-blend-ends = ブレンドには始点と終点が必要です；["stand", "sit"] のように、クリップかキーを2つ指定してください
model-no-clip-or-key = 「{ $name }」というクリップやキーはありません；{ $remedy }
model-add-bone = ボーンの名前
model-past-the-end = glTFのクリップは{ $seconds }秒で終わるため、その値を使います；値を小さくしてください
model-chain-too-long = モデルの継承が上限の{ $limit }段を超えています；段数を減らしてください
model-no-parent = 「{ $typed }」というモデルは、同じ場所にもライブラリにもありません；{ $remedy }
model-parent-circle = 「{ $typed }」がこのモデルに戻り、循環しています；"extends" を1つ削除してください
model-two-bases = 「{ $first }」と「{ $second }」の両方がベースで、毛色は前者に適用されます；1つだけ残してください
model-add-kind = "gltf"（毛色なら "recolor" か "texture"）
model-no-bone = glTFに「{ $name }」というボーンはありません；{ $remedy }
model-too-many-followers = 追従するボーンが上限の{ $limit }個を超えています；減らしてください
model-follower-circle = このボーンは「{ $name }」と一緒に動くため、追従が循環します；脚のボーンを指定してください
model-zero-scale = ボーンの大きさをゼロにはできません；0より大きい数を指定してください
model-no-direction = 向きが定まりません；下向きなら [0, -1, 0] のように、方向を指定してください
model-nothing-to-aim = ボーンの向きは最初の子で決まりますが、このボーンには子がありません；"rot" を使ってください
model-no-frame = そのクリップにそのフレームはありません；{ $name }_0～{ $name }_{ $last }を指定してください
model-other-kind = これを使うのは種類「{ $name }」だけです；削除するか、種類を変更してください
model-coat-needs-texture = 毛色にはテクスチャ付きのモデルが必要です；単色なら "colors" を使ってください
model-add-coat = 毛色の画像（例："coat.png"）
model-coat-size = { $width } x { $height } pxになっています；ネコと同じ配置で{ $side } x { $side }にしてください
model-add-ramp = グラデーションの両端 ["#dark", "#light"]
model-ramp-ends = グラデーションには両端の色が必要です；暗い色、明るい色の順に指定してください
model-reserved-action = 「{ $name }」はどの動物でも用途が決まっています；アクションとそのクリップの名前を変更してください
model-action-no-clip = クリップ「{ $name }」がないため、選ばれることはありません；{ $remedy }
model-action-no-pose = ポーズ用のクリップ「{ $pose }」がないため、選ばれることはありません；追加してください
model-not-animated = アニメーションがありません；idle と walk を含めて書き出してください

## Where a 3D model comes from

model-add-src = glTF（例："model.glb"）
model-no-place = 場所の指定がありません；"path" か、"url" と "hash" を指定してください
model-vain-hash = これと照合されるのは "url" だけです；削除してください
model-is-blend = Blenderでの変換が必要です；{"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"} と書いてください
model-needs-hash = アドレスにはハッシュも必要です；{"{"}"url": …, "hash": "sha256-…"{"}"} と書いてください
model-cannot-cache = { $place }に保存できません（{ $error }）；そのフォルダを確認してください
model-only-one-file = 使えるファイルは1つだけです；すべてを含む .glb を使ってください
model-add-hash = ファイルのハッシュ（"" にすると `perch install` が表示します）
model-bad-hash = SHA-256ハッシュではありません；"" と書くと、`perch install` が正しい値を表示します
model-other-hash = { $name }はハッシュが{ $hash }なので、使われません；使うには "src": "{ $name }" と書いてください
model-not-downloaded = まだダウンロードされていません；{ $folder }に対して `perch install` を実行するか、そのフォルダにファイルを置いてください
model-wrong-download = ダウンロードしたファイルのハッシュが{ $hash }だったため、保存しませんでした；信頼できる場合は、その値をここに書いてください
model-bad-address = 取得できるのは https:// と http:// のアドレスだけです；ファイルには "path" を使ってください
model-cannot-download = ダウンロードできません（{ $cause }）；もう一度試すか、手動でモデルのフォルダにダウンロードしてください
model-download-too-large = 上限の{ $limit } MiBを超えています；もっと小さいモデルを使ってください
model-nothing-unzipped = zip内に「{ $glob }」と一致するものがありません；"unzip" を修正してください
model-no-gltf-unzipped = 展開したファイルに .glb も .gltf もありません；"unzip" を修正するか、"blend" を追加してください
model-no-blend-unzipped = 展開したファイルにその .blend はありません；{ $remedy }
model-blender-output = Blenderの出力：{ $error }
model-blender-not-allowed = このモデルはBlenderでの変換が必要で、その際パックのコードがこのコンピューターで実行されます；信頼できる場合は `perch install --run-blender` を使ってください
model-blender-cannot-unpack = Blender用に展開できません（{ $error }）；一時フォルダを確認してください
model-blender-missing = Blenderがインストールされていません；インストールして、`blender` に PATH を通してください
model-blender-cannot-run = Blenderで変換できませんでした（{ $error }）；スクリプトを確認してください
model-blender-stopped = { $count }分たったため停止しました
model-script-wrote-nothing = BlenderスクリプトがglTFを出力しませんでした；"--" の後のパスに書き出す必要があります
model-script-wrote-nothing-saying = BlenderスクリプトがglTFを出力しませんでした（{ $said }）；"--" の後のパスに書き出す必要があります
model-script-failed = Blenderスクリプトが失敗しました；"--" の後のパスに書き出す必要があります
model-script-failed-saying = Blenderスクリプトが失敗しました（{ $said }）；"--" の後のパスに書き出す必要があります

## Perch's own format

perch-add-state-name = 名前
perch-add-posture = 姿勢
perch-no-turns = 1つもありません；[(say: "Hello")] のように追加してください
perch-idle-action = 何も行いません；次のいずれかを指定してください：{ $choices }
perch-span-order = 短い時間を先に書き、長いほうは{ $least }秒以上にしてください
perch-not-a-pair = 数値が2つ必要です；(24, 39) のように書いてください
perch-too-many-entries = 上限の{ $limit }個を超えています；減らしてください
perch-no-frames = フレームがありません；"walk*.png" のように指定してください
perch-empty-row = そこには何も描かれていません；フレームのある行を選んでください
perch-add-corner = 角の座標（例：(-10, -40)）
perch-add-click-state = クリックで始まる状態
perch-condition-form = 1つの条件に書ける内容は1つです；次のいずれかを指定してください：{ $choices }
perch-add-prop-state = 小物の状態
perch-model-size = { $path }：大きさが1 cm～50 mの範囲にありません；メートル単位で書き出してください
perch-not-in-room = 部屋にはこれを指定できません；これか room ブロックを削除してください
perch-not-in-toy = おもちゃにはこれを指定できません；これか toy ブロックを削除してください
perch-no-pose-to-lend = 提供するポーズがありません；poses に記載してください
perch-member-limit = シーンのメンバーは1～{ $limit }個です；追加するか減らしてください
perch-member-id-taken = ID「{ $id }」は別のメンバーが使っています；どちらかの名前を変更してください
perch-too-many-variants = 上限の{ $limit }個を超えています；減らしてください
perch-belongs-in-rig = rig のあるペットでは、この値は rig から読み込まれます；そちらへ移すか、削除してください
perch-no-art = 絵がありません；clips: {"{"}"idle": "idle*.png"{"}"} のように追加してください
perch-add-picture = 画像
perch-rights-need-private = rights のあるペットは個人用です；private: true を追加してください
perch-no-prompt-texts = 1つもありません；{"{"}"en": "Draw it waving"{"}"} のように追加してください
perch-add-prompt-name = プロンプトの名前
perch-too-many-frames = パック全体で上限の200,000フレームを超えています；減らしてください
perch-no-picture-near = 「{ $typed }」という画像はありません；追加してください。もしかして「{ $near }」ですか？
perch-no-picture = 「{ $typed }」という画像はありません；追加するか、名前を修正してください
perch-add-cell = 1フレームのサイズ（例：cell: (32, 32)）
perch-cells-misfit = シートは{ $x } x { $y } pxで、このセルでは割り切れません；セルを修正してください
perch-route-goes-nowhere = 行き先がありません；次のいずれかを指定してください：{ $choices }
perch-add-beat = 1回の揺れの秒数
perch-no-legs = 1つもありません；(by: (100, 0), seconds: 1) のように追加してください
perch-add-seconds = かかる時間
perch-given-twice = 2回指定されていて、こちらだけが有効です；どちらかを削除してください
perch-later-format = このPerchが読み込めるのは形式{ $format }です；このパックを使うにはPerchを更新してください
perch-add-weight = 重み（例：1）
perch-add-beats = このパートが続く長さ
perch-add-clip = 表示するクリップ
perch-add-seeks = 相手が提供するもの
perch-add-fate-pack = 変身後のパック
perch-unknown-topic = 不明な話題なので、話されることはありません；{ $remedy }
perch-unknown-placeholder = {"{"}{ $name }{"}"} はプレースホルダーではないため、このセリフは話されません；{ $remedy }
perch-cannot-copy-picture = 画像をコピーできません：{ $error }
perch-add-room-size = メートル単位の幅と奥行き（例：size: (5, 5)）
perch-add-walls = 床と壁のglTF
perch-piece-limit = 部屋の家具は1～{ $limit }個です；追加するか減らしてください
perch-piece-id-taken = ID「{ $id }」は別の家具が使っています；どちらかの名前を変更してください
perch-too-many-blocks = 家具のブロックの合計が上限の{ $limit }個を超えています；いくつかまとめてください
perch-add-model = glTF（例：model: "sofa.glb"）
perch-model-limit = モデルは1つ（食事用や睡眠用の家具なら8つまで）にしてください
perch-add-spot = メートル単位の x と z（例：at: (1, -2)）
perch-outside-room = 部屋（中心は (0, 0)）の外にあります；移動するか、部屋の size を大きくしてください
perch-furniture-askew = 家具は壁に対してまっすぐに置きます；0、90、180、270のいずれかを指定してください
perch-add-block-corner = メートル単位の角の座標（例：(0.5, 0.4, 0.3)）
perch-flat-block = ブロックに厚みがありません；"from" の対角を指定してください
perch-unknown-name = { $kind ->
    [cue] 「{ $typed }」という合図はありません；{ $remedy }
    [clip] 「{ $typed }」というクリップはありません；{ $remedy }
    [picture-clip] 「{ $typed }」という画像のクリップはありません；{ $remedy }
   *[state] 「{ $typed }」という状態はありません；{ $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell はスプライトシート用ですが、{ $path }はフォルダです；指定を外してください
starter-cells-misfit = { $path }は{ $width } x { $height } pxで、{ $cell_width } x { $cell_height }のセルでは割り切れません；--cell を修正してください
starter-blank-picture = { $path }には何も描かれていません；別の画像を選んでください
starter-no-pictures = { $place }に画像がありません；PNG、GIF、WebPのフレームが入ったフォルダを指定してください
starter-all-left-out = どの絵も使わない設定です；どれかに用途を割り当ててください
starter-unusable = 絵を使用できません：{ $cause }
starter-row = { $row }行目

## Cast files

cast-usage-sheet = シート名と、必要なら追加のポーズを指定します：human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = シート名、行、最初と最後の列を指定します：cells('ada', 2, 1, 6)
cast-usage-mouths = フォルダと、ポーズごとの行を指定します：mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = 条件ではないため、成立することがありません；{ $remedy }
cast-one-comparison = ここで有効なのは{ $first }だけです；範囲にするには、`all` に2つ入れてください
cast-not-a-pair = { $example } のように、テキストが2つ必要です
cast-too-many-pieces = 要素が上限の{ $limit }個を超えています；分割してください
cast-add-rect = 範囲（例：rect: [280, 300, 80, 100]）
cast-bad-rect = 各辺が1～2048の [x, y, width, height] を指定します
cast-add-image = 画像か状態（例：states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"}）
cast-too-many-states = 状態が上限の{ $limit }個を超えています；減らしてください
cast-no-prop-state = この小物にその状態はありません；{ $remedy }
cast-no-character = 姿のあるキャラクターに「{ $wanted }」はいません；{ $remedy }
cast-no-pose = { $name }にそのポーズはないため、{ $rest }を表示します；{ $remedy }
cast-declares-nothing = 何も宣言されていません；characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"} か props を追加してください
cast-too-many-characters = キャラクターが上限の{ $limit }体を超えています；ファイルを分割してください
cast-character-id-taken = ID「{ $id }」は別のキャラクターが使っているため、除外します；どちらかの名前を変更してください
cast-add-name = 名前（例：name: 'Ada'）
cast-add-colour = 吹き出しの色（例：color: '#f0c040'）
cast-add-sprites = ポーズ（例：sprites: human('ada')）か offscreen: true
cast-no-walk = walk ポーズがないため、代わりに{ $rest }を表示します；追加してください
cast-no-piece = その小物、ホットスポット、アクターはありません；{ $remedy }
cast-second-object = クリックには2つ目の対象がないため、このルールは適用されません
cast-add-piece = 対象の要素
cast-command-skipped = このコマンドはスキップします；Perchが対応しているのは{ $commands }です
cast-no-rest-image = 立ち姿の画像がありません；idle: ['ada/r3c3'] のように追加してください
cast-no-idle = idle ポーズがないため、代わりに{ $name }を表示します；追加してください
cast-walk-mouths = 歩行には口の動きがないため、これらは表示されません；削除してください
cast-add-open-mouths = 口を開けた画像（例：['talk/t2']）
cast-add-closed-mouth = 口を閉じた画像
cast-too-many-poses = ポーズが上限の{ $limit }個を超えています；減らしてください
cast-ends-early = { $wanted }があるはずの位置でファイルが終わっています；足りない部分を追加してください
cast-endless-comment = コメントが閉じられていません；*/ で閉じてください
cast-too-many-calls = 1ファイルの呼び出しは{ $limit }回までです；分割してください
cast-wanted-object = {"{"} {"}"} で囲んだオブジェクト
cast-wanted-member = `key: value`
cast-endless-text = テキストが閉じられていません；同じ引用符で閉じてください
cast-wanted-plain-text = 単純なテキスト
cast-no-image = その画像はありません；art/{ $id }.png を追加してください
cast-no-image-or-cell = その画像はありません；art/{ $id }.png か、art/{ $sheet }.png の該当セルを追加してください
cast-unexpected = { $wanted }があるはずの位置に `{ $found }` があります；読み込めるのは単純な値と human()、cat()、cells()、mouths() の呼び出しだけなので、ほかのコードはその結果に書き換えてください
cast-wanted-equals = 等号
cast-wanted-type-end = 型の終わり
cast-wanted-number = 数値
cast-wanted-value = 値
cast-wanted-comma = カンマか { $close }

## Desk Pals

pals-add-animations = 1つ以上のアニメーション（例："walk"）
pals-no-animations = 1つもありません；"walk" などを1つ以上追加してください
pals-add-frames = PNGファイル名のリスト
pals-no-frames = リストが空です；PNGファイルを1つ以上指定してください
pals-too-many-frames = 合計{ $frame_count }フレームあり、上限の{ $limit }を超えています；{ $excess }フレーム減らしてください
pals-not-plain-png = 「{ $name }」は単純な .png のファイル名ではありません；PNGはサブフォルダに入れず、pal.json と同じ場所に置いてください
pals-wrong-size = 画像は{ $width } x { $height } pxですが、sprite.width と sprite.height は{ $wanted_width } x { $wanted_height }です；画像のサイズか値を修正してください
pals-wrong-version = この形式にはバージョン1しかありません；"format": 1 と書いてください
pals-add-id = ID（例："my-pet"）
pals-add-name = ペットの名前
pals-blank-name = 空欄です；ペットの名前を書いてください
pals-add-states = "move": true を指定した1つ以上の状態
pals-too-many-states = 上限の{ $limit }個を超えています；減らしてください
pals-no-state-moves = 移動する状態がありません；1つ以上に "move": true を追加してください
pals-reserved-name = 「{ $name }」はエンジンの予約名です；状態の名前を変更してください
pals-not-lowercase = 状態の名前は小文字で書きます；「{ $name }」に変更してください
pals-add-animation-name = 定義済みのアニメーションの名前
pals-no-animation = 「{ $clip }」というアニメーションはありません；{ $remedy }
pals-no-state = 「{ $name }」という状態はありません；{ $remedy }
pals-no-weights = 重みが0より大きい状態がないため、どの状態にも移る可能性があります；どれかに重みを付けてください
pals-missing-file = ファイル「{ $name }」がありません；pal.json と同じ場所に追加してください
pals-missing-file-near = ファイル「{ $name }」がありません；追加してください。もしかして「{ $near }」ですか？
pals-bad-id = IDは英小文字、数字、ハイフンで1～{ $limit }文字です；「{ $mended }」などにしてください
pals-add-width = 各フレームの幅（ピクセル）
pals-add-height = 各フレームの高さ（ピクセル）

## Codex pets

codex-rows-ignored = 行を指定したアニメーションは無視し、標準の行を再生します；セルを "frames" に列挙してください
codex-add-cells = セル番号のリスト（例：[0, 1, 2]）
codex-empty-cells = どのセルにも絵がないため、このアニメーションは除外します；別のセルを指定してください
codex-empty-first-row = シートの1行目が空です；そこに idle のフレームを描いてください
codex-add-number = 整数
codex-cells-misfit = { $width } x { $height } pxのシートを、{ $limit }個以下のセルでちょうど分割する必要があります；修正してください
codex-wrong-size = シートが{ $width } x { $height } pxです；1536 x 1872 か 1536 x 2288、またはその比率にするか、"frame" で指定してください
codex-wrong-version = シートは{ $count }行あるため、そのとおりに読み込みます；番号を修正してください

## Jacky skins

jacky-no-idle-folder = "idle" のフォルダの指定がありません；"idle": "Idle" を追加してください
jacky-missing-folder = このアニメーションがありません；PNGフレーム{ $least }枚以上で追加してください
jacky-missing-flat = このアニメーションがありません；{ $place }_0.png とさらに{ $more }枚以上を追加するか、フォルダ形式のスキンなら "type": "flat" を削除してください
jacky-unused-folder = このフォルダは使われません；もしかして「{ $folder }」ですか？
jacky-unknown-animation = Jackyに「{ $name }」というアニメーションはないため、無視します；{ $remedy }
jacky-frame-skipped = このフレームはスキップします：{ $error }
jacky-add-avatar = animationData を含むアバター
jacky-add-rows = 各行の項目
jacky-too-few-cells = シートのセルが{ $columns } x { $rows }しかなく、フレームが足りません；2つを一緒に書き出し直してください
jacky-no-idle-row = { $least }フレーム以上の "idle" 行がありません；追加するか、state_map で別の行を指定してください
jacky-small-sheet = { $typed }は1フレーム（{ $width } x { $height } px）より小さい画像です；アバターの width と height を修正してください
jacky-outside-skin = ここでは無視されます；"skin" ブロックに移してください
jacky-not-a-skin = これは「{ $kind }」パッケージで、ペットになるのはスキンだけです；スキンなら "skin" と書いてください
jacky-unknown-type = 種類が「{ $kind }」のスキンには対応していません；絵をPNGフレームに分けて Idle などアニメーションごとのフォルダに入れ、このフィールドを削除してください
jacky-too-few-frames = PNGフレームが{ $count }枚ですが、アニメーションには{ $least }枚以上必要です；あと{ $more }枚追加してください

## Shimeji

shimeji-wrong-root = Shimejiの設定ファイルではありません；ルート要素は Mascot にしてください
shimeji-circle = 次のアクションが循環参照しています：{ $circle }；繰り返しには Loop="true" を使ってください
shimeji-too-many-parts = アクションが上限（20,000パーツ、{ $limit }階層）を超えています；簡単にしてください
shimeji-silent = { $typed }は鳴りません：{ $error }
shimeji-missing-sound = ファイルがありません；sound フォルダに置いてください
shimeji-unplayable-sound = 再生できません（{ $error }）；16ビットのWAVで書き出し直してください
shimeji-too-many-behaviours = 行動が上限の1,000個を超えています；減らしてください
shimeji-behaviour-twice = 行動「{ $name }」はすでにあるため、こちらは無視します；名前を変更してください
shimeji-behaviours-skipped = Perchはウィンドウを動かさず、{ $classes }にも対応していないため、次の行動をスキップします：{ $skipped }
shimeji-stray-element = この{ $element }はここには置けないため、無視します；削除してください
shimeji-no-images = 指定された画像がこのフォルダに1つもありません（{ $missing }）；追加してください
shimeji-no-pose = Image のある Pose がありません；追加してください
shimeji-unreadable-info = 読み込めないため、クレジットは表示されません；修正するか削除してください
shimeji-script-left-out = 「{ $script }」は除外します：{ $error }
shimeji-parameter-circle = パラメーターが互いを参照しています；どれか1つを数値にしてください
shimeji-no-action = アクション「{ $name }」がないため、それを使うものは除外します；追加してください
shimeji-no-action-near = アクション「{ $name }」がないため、それを使うものは除外します；もしかして「{ $near }」ですか？
shimeji-lone-file = このファイルは無視し、標準の行動を使います；同じ場所に{ $lacking }を追加してください
shimeji-sounds-left-out = 合計の上限32 MiBを超えた音声{ $count }個は使われません；音声を短くしてください
shimeji-missing-images = このフォルダにない画像{ $count }枚を使わずに動きます；{ $missing }を追加してください

## eSheep

esheep-too-many-animations = アニメーションが上限の1,000個を超えています；減らしてください
esheep-no-id = このアニメーションには固有のIDがないため、除外します；IDを付けてください
esheep-no-animations = フレームのあるアニメーションがありません；<animations> の下に追加してください
esheep-bad-frame = このフレームは除外します；0～{ $last }のタイル番号を指定してください
esheep-no-frames = このアニメーションにはフレームがないため、除外します；<sequence> に追加してください
esheep-silent = この音は鳴りません（{ $error }）；MP3でエンコードし直してください
esheep-sounds-too-large = 合計が上限の32 MiBを超えたため、この音は鳴りません；音声を短くしてください
esheep-no-picture = 画像がありません；<tilesx>、<tilesy>、<png> を含む <image> を追加してください
esheep-not-base64 = <png> がbase64ではありません（{ $error }）；シートをエンコードし直してください
esheep-bad-tiles = <{ $key }> は1～{ $most }のタイル数でなければなりません；修正してください
esheep-no-sound = 音声がありません
esheep-unknown-name = 「{ $name }」は不明です；{ $remedy }
esheep-taken-as-zero = 「{ $expression }」は0として扱います：{ $error }
esheep-no-animation = アニメーション{ $id }がないため、除外します；別のアニメーションのIDを指定してください
esheep-unknown-place = 不明な場所なので、この項目は除外します；{ $remedy }

## DyberPet

dyberpet-add-default = 立ち姿の動作（例："default"）
dyberpet-add-acts = 動作のリスト
dyberpet-no-act = act_conf.json に「{ $name }」という動作はありません；{ $remedy }
dyberpet-add-images = 画像のファイル名の先頭部分
dyberpet-no-pictures = その画像はありません；{ $folder }/{ $prefix }_0.png を追加してください

## Aseprite

aseprite-damaged = 破損しているか、Asepriteファイルではありません；Asepriteで保存し直してください
aseprite-tilemap = タイルマップレイヤーがあります；通常のレイヤーに変換するか、JSON付きのスプライトシートを書き出してください
aseprite-add-frames = シートをJSON付きで書き出し直して、フレーム
aseprite-add-pixels = ピクセル数
aseprite-outside-sheet = { $width } x { $height } pxのシートの外にあります；2つを一緒に書き出し直してください
aseprite-frames-and-tags = フレームは1つ以上必要で、タグは{ $limit }個までです；Asepriteで修正してください
aseprite-bad-tag = このタグはスプライトにないフレームを含むため、除外します；Asepriteで修正してください
aseprite-add-frame-number = フレーム番号

## Workshop packages

workshop-six-panels = 6フレームを並べたシートのようですが、全体が1枚として表示されます；1枚ずつPNGで保存するか、GIFを使ってください
workshop-empty-prompt = テキストがないため、除外します；"en" かほかの言語で追加してください
workshop-no-art = どのポーズにも絵がありません；"idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"} を追加してください
workshop-nameless-pose = 固有の名前がないため、除外します；名前を変更してください
workshop-no-idle = 絵がないか無効なため、ペットは「{ $key }」で休みます；animation_paths を指定してください
workshop-movement-ignored = ポーズ「{ $key }」はペットの動きに従うため、これは無視します；別の名前のポーズに指定してください
workshop-no-frames = フレームがないため、このポーズではペットの見た目が変わりません；フレームを列挙してください
workshop-movement-off = 指定がないため、ペットは動きません；"enabled": true を追加してください
workshop-no-steps = ステップのないシーケンスは動きません；{"{"}"dx": 100{"}"} のように追加してください
workshop-gravity-on = オンのため、空中への移動が落下になることがあります；"gravity": false を追加してください
workshop-violent-shake = { $across } pxの揺れは瞬間移動のように見えます；4～16を指定してください
workshop-too-far = { $across } pxは多くの画面で遠すぎるため、ペットは端で止まります；{ $limit }未満にしてください
workshop-add-config = ペットの "pet_config.json"
workshop-blank-config = 空欄です；ペットの "pet_config.json" を指定してください
workshop-changed = 読み込み中に{ $path }が変更されました；もう一度試してください
workshop-cannot-draw = { $name }を描画できません：{ $error }
workshop-add-type = "type": "pose"、"pet" または "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

pack-cat = ネコ
pack-sheep = ヒツジ
pack-marmalade = みかん
pack-patches = ミケ
pack-cocoa = ココア
pack-frost = こゆき
pack-smoke = ごま
pack-domino = おにぎり
pack-biscuit = ビスケ
pack-crumpet = こむぎ
pack-pip = ピップ
pack-prince-pip = ピップ王子
pack-a-ginger-tabby-who-supervises-your-work = あなたの仕事を監督する茶トラです。べつに、なついてなんかいません。
pack-a-woolly-minded-philosopher-who-suspects-that = 頭の中までふわふわの哲学者です。万物はだいたい草だとにらんでいます。
pack-a-frog-with-plenty-to-say-he = おしゃべりなカエルです。王子ではないと言い張っています。

pack-animals = 動物
pack-coats = 毛色

pack-ball = ボール
pack-a-rubber-ball-throw-it-and-a = ゴムのボールです。投げると、ペットが取ってきます。
pack-box = 箱
pack-a-cardboard-box-to-be-pushed-stacked = 押したり、積んだり、入ったりできる段ボール箱です。
pack-feather = 羽根
pack-a-feather-that-dangles-from-the-pointer = ポインターからぶら下がる羽根です。ペットが忍び寄って飛びつきます。
pack-yarn = 毛糸
pack-a-ball-of-yarn-to-be-batted = ころころ転がして遊ぶ毛糸玉です。

pack-den = リビング
pack-a-living-room-with-a-sofa-a = ソファとキャットタワー、日当たりのいい窓辺があるリビングです。
pack-bowl-and-bed = お皿とベッド
pack-click-the-bowl-to-serve-a-meal = お皿をクリックするとごはんが入り、ベッドをクリックするとペットが来ます。
pack-bowl = お皿
pack-bowl-empty = 空のお皿
pack-bowl-half = 半分のお皿
pack-bowl-full = 山盛りのお皿
pack-cat-tree = キャットタワー
pack-sofa = ソファ
pack-windowsill = 窓辺
pack-table = テーブル
pack-bed = ベッド
pack-armchair = ひじかけ椅子
pack-lamp = ランプ
pack-bookcase = 本棚
pack-plant = 観葉植物
pack-made = きちんと
pack-rumpled = くしゃくしゃ
pack-empty = 空っぽ
pack-half = 半分
pack-full = 山盛り

pack-walk = おさんぽ
pack-idle = ひと休み
pack-sit = おすわり
pack-sleep = おやすみ
pack-groom = 毛づくろい
pack-stretch = のび
pack-happy = ごきげん
pack-climb-screen = 画面を登る
pack-climb-window = ウィンドウを登る
pack-graze = 草をもぐもぐ
pack-puff = ふくらむ
pack-front = 前を向く
pack-back = 後ろを向く
pack-talk = おしゃべり
pack-point = 指さす
pack-use = 使う
pack-seated = 腰かける
pack-wave = 手を振る
pack-stand = 立つ
pack-lie = ふせ
pack-shake = ぶるぶる
pack-purr = ゴロゴロ
pack-sitpurr = 座ってゴロゴロ
pack-liepurr = 寝そべってゴロゴロ
pack-sniff = くんくん
pack-bow = おじぎ

pack-the-pantry = まんぷく商店
pack-perch-s-own-food-gifts-and-odd = Perch特製の食べ物とプレゼント、ちょっとした仕事がそろっています。
pack-kibble = カリカリ
pack-plain-cheap-and-always-there = 素朴で安い、いつもの味です。
pack-crunch-crunch = カリカリ、ぽりぽり。
pack-that-fills-a-gap = おなかが落ち着きました。
pack-fish-biscuit = お魚ビスケット
pack-a-small-treat-between-meals = ごはんの合間の小さなおやつです。
pack-is-there-another = おかわり、あります？
pack-crumbs-everywhere-worth-it = 粉だらけですが、悔いはありません。
pack-apple = りんご
pack-crisp-and-good-for-a-pet = シャキシャキで、体にもやさしいです。
pack-juicy = じゅわっ！
pack-i-will-hide-the-core-somewhere = 芯はどこかに隠しておきますね。
pack-sardine = イワシ
pack-gone-in-one-bite = ひと口でぺろりです。
pack-fish-for-me = お魚！くれるんですか？
pack-you-always-know-what-i-like = 好物をよくわかってますね。
pack-stew = シチュー
pack-a-whole-warm-dinner = あったかくて、食べごたえ満点です。
pack-warm-all-the-way-down = おなかの底までぽかぽかです。
pack-nobody-makes-it-like-you-do = あなたのシチューが世界一です。
pack-berry-cake = ベリーケーキ
pack-for-a-day-worth-marking = 特別な日にどうぞ。
pack-is-it-my-birthday = 今日って誕生日でしたっけ？
pack-i-saved-you-the-berry-nearly = ベリーは残しておく…つもりでした。
pack-ball-of-yarn = 毛糸玉
pack-it-will-be-everywhere-by-evening = 夕方には部屋じゅう毛糸だらけです。
pack-it-moved-i-saw-it-move = 動きました！今、ぜったい動きました！
pack-feather-wand = 羽根じゃらし
pack-impossible-to-ignore = 見たら最後、じっとしていられません。
pack-got-it-no-got-it = えいっ！あれ？えいっ！
pack-again-with-you-it-never-gets-old = もう一回！あなたとなら飽きません。
pack-soft-brush = やわらかブラシ
pack-a-good-long-brushing = じっくりブラッシングできます。
pack-a-little-to-the-left-please = もうちょっと左、お願いします。
pack-i-could-stay-like-this-all-day = 一日中こうしていたいです。
pack-blanket = 毛布
pack-just-the-size-for-one-pet = 1匹にぴったりの大きさです。
pack-mine-now = もう返しませんよ。
pack-it-smells-of-you = あなたのにおいがします。
pack-seashell = 貝がら
pack-the-sea-is-still-in-it = 中にまだ海が入っています。
pack-i-can-hear-the-sea = 波の音が聞こえます！
pack-star-in-a-jar = 星のびん詰め
pack-it-hums-a-little-at-night = 夜になると小さく歌います。
pack-you-caught-a-star-for-me = わたしのために、星をつかまえてくれたんですね。

pack-cursor-chaser = カーソル追跡係
pack-someone-has-to-keep-an-eye-on = 誰かが見張っていないといけません。
pack-the-cursor-is-accounted-for = カーソルの所在、確認しました。
pack-icon-duster = アイコン掃除係
pack-every-corner-of-every-icon = どのアイコンも、すみずみまで。
pack-not-a-speck-left-achoo = ちりひとつありません。はくしょん！
pack-window-washer = ウィンドウふき
pack-all-of-them-even-the-minimised = 最小化したものまで、全部ふきます。
pack-you-can-see-right-through-them-now = 向こうが透けるほどぴかぴかです。
pack-keyboard-warmer = キーボード温め係
pack-mostly-lying-down = 主な業務は寝そべることです。
pack-your-keys-are-toasty = キーを温めておきました。
pack-bug-hunter = バグハンター
pack-demanding-and-well-paid = 大変ですが、高収入です。
pack-caught-three-released-one = 3匹つかまえて、1匹は逃がしてあげました。
pack-night-watch = 夜の見回り
pack-a-long-quiet-shift = 長くて静かな勤務です。
pack-nothing-to-report-and-i-reported-it = 報告することはないと、ご報告します。

pack-is-there-anything-to-eat = 何か食べるもの、ありませんか？
pack-my-tummy-feels-very-empty = おなかがぺこぺこです。
pack-a-snack-would-be-nice = おやつがあるとうれしいです。
pack-that-rumble-was-me = 今の「ぐう」は、わたしです。
pack-i-keep-thinking-about-stew = シチューが頭から離れません。
pack-i-have-room-for-a-meal-lots = おなかに空きがあります。がら空きです。
pack-even-plain-kibble-sounds-like-a-feast = 今ならカリカリだってごちそうです。
pack-i-am-running-on-crumbs = そろそろ電池切れです。
pack-i-could-do-with-a-pat = ちょっと、なでてほしいです。
pack-it-is-a-grey-sort-of-day = なんだか、どんよりした日です。
pack-i-am-not-quite-myself = どうも調子が出ません。
pack-my-bounce-has-gone-missing = 元気が迷子になりました。
pack-a-little-company-would-help = 少しだけ、そばにいてくれませんか。
pack-everything-feels-a-bit-uphill = どこもかしこも上り坂の気分です。
pack-i-have-a-small-cloud-over-me = 頭の上に小さな雨雲がいます。
pack-just-a-sigh-it-had-to-go = ただのため息です。出たがっていたので。
pack-there-you-are = あ、おかえりなさい！
pack-i-kept-your-place-for-you = 席、取っておきましたよ。
pack-oh-good-it-is-you = よかった、あなたでしたか。
pack-together-again-that-is-better = やっぱり一緒がいいですね。
pack-i-was-hoping-you-would-come = 来てくれないかなと思っていました。
pack-hello-i-saved-up-some-gladness = こんにちは！「うれしい」をためて待っていました。
pack-the-desktop-is-not-the-same-without = あなたがいないデスクトップはさみしいです。
pack-my-favourite-face = その顔が見たかったんです！
pack-look-what-i-found-under-a-window = 見てください、ウィンドウの下にありました！
pack-coins-they-were-behind-an-icon = コインです！アイコンの裏にありました。
pack-something-shiny-and-it-is-for-us = きらきら発見！わたしたちのものです。
pack-the-corner-of-the-screen-had-change = 画面のすみに小銭が落ちていました。
pack-finders-keepers-well-finders-sharers = 見つけた者勝ち！…でも、山分けにしましょう。
pack-a-good-mood-and-loose-change-what = いい気分のうえに小銭まで。ついてます！
pack-i-shook-a-folder-and-these-fell = フォルダを振ったら出てきました。
pack-five-coins-only-slightly-dusty = コイン5枚です。ほこりはおまけです。
pack-that-gave-me-an-appetite = 働いたら、おなかがすきました。
pack-job-done-is-there-a-meal-in = お仕事完了です。まかないは出ますか？
pack-earning-is-hungry-business = 稼ぐのって、おなかがすきますね。
pack-i-thought-about-food-for-the-whole = 後半はずっと、ごはんのことを考えていました。
pack-wages-are-nice-but-i-cannot-chew = お給料もいいですが、かじれません。
pack-all-that-effort-has-left-a-gap = がんばった分、おなかが空っぽです。
pack-clocking-off-and-ready-for-a-bite = お先に失礼します。さあ、ごはんです。
pack-i-believe-i-have-earned-a-snack = おやつ1個分は働いたと思います。
pack-i-could-not-eat-another-bite = もうひと口も食べられません。
pack-full-to-the-brim = おなかぱんぱんです。
pack-there-is-no-room-left-even-for = ケーキ用の別腹までいっぱいです。
pack-i-feel-pleasantly-round = いい感じにまんまるです。
pack-my-tummy-is-closed-until-further-notice = おなかは当分、休業いたします。
pack-so-this-is-what-plenty-feels-like = これが「満たされる」ってことなんですね。
pack-not-one-crumb-more-would-fit = もう、ひとかけらも入りません。
pack-i-may-have-to-be-rolled-from = ここから先は、転がして運んでください。
pack-life-is-good-up-here = ここの暮らし、最高です。
pack-no-complaints-at-all = 言うことなしです。
pack-fed-and-happy-that-is-the-whole = 満腹で、しあわせです。以上です。
pack-i-would-not-change-a-pixel = 1ピクセルだって変えたくありません。
pack-i-feel-like-humming = 鼻歌が出ちゃいそうです。
pack-if-i-had-a-diary-this-would = 日記があったら、今日は花まるです。
pack-everything-is-just-the-right-size = 何もかも、ちょうどいいです。
pack-i-tried-to-think-of-a-worry = 悩みを探してみましたが、ありませんでした。
pack-you-are-my-favourite-person = あなたがいちばん好きです。
pack-i-like-it-when-you-are-here = いてくれると、うれしいです。
pack-of-all-the-desktops-i-am-glad = 来たのがあなたのデスクトップでよかったです。
pack-we-make-a-good-pair-you-and = わたしたち、いいコンビですね。
pack-i-would-pick-you-every-time = 何度でも、あなたを選びます。
pack-you-take-such-good-care-of-me = いつも大事にしてくれて、ありがとうございます。
pack-i-am-on-your-side-whatever-it = 何があっても、あなたの味方です。
pack-nothing-needed-i-am-just-fond-of = 用はないんです。好きなだけです。
pack-not-hungry-yet-just-thinking-about-it = まだすいてませんよ。考えているだけです。
pack-i-could-eat-i-could-also-wait = 食べてもいいです。待ってもいいです。
pack-i-wonder-what-the-next-meal-will = 次のごはんは何でしょうね。
pack-there-is-a-biscuit-sized-space-opening = ビスケット1枚分のすき間ができてきました。
pack-no-hurry-but-i-do-remember-where = 急ぎませんが、ショップの場所なら知ってますよ。
pack-apple-or-stew-purely-as-a-question = りんご派ですか、シチュー派ですか？聞いてみただけです。
pack-my-tummy-has-cleared-its-throat = おなかの虫が、せきばらいしました。
pack-i-am-planning-my-next-snack-in = 次のおやつの計画を、じっくり練っています。

## What the pets say. Each line is one remark, and a language may have more or fewer than English.

# The cat: a pompous boss who will not admit to being fond of you.
lines-cat =
    .random =
        続けたまえ。吾輩が監督しておる。
        企画書は読んだ。猫が足りん。
        この会議、昼寝で済んだのではないかね。
        ついて回ってなどおらん。監査だ。
        吾輩は上司である。仕事はまだない。
        猫の手を借りたい？稟議を通したまえ。
        猫に小判？いいから置いていきたまえ。
        猫の額とは失敬な。一等地だぞ。
        昇給を認める。枯れ葉一枚だ。
        例の赤い点は、いまだ逃走中だ。
        すべて丸投げした。ああ忙しい。
        組織図かね。吾輩の写真で足りる。
        苦情は箱へ。吾輩が中で寝ておる。
        よくやった。今のはオフレコだ。
        書類に毛をつけておいた。決裁印だ。
        吾輩は失敗などせん。前例を作るのだ。
        掃除機とは、弁護士を通して話す。
        君の席は安泰だ。缶を開けられるからな。
        ソファは破いておらん。構造改革だ。
        議題は机に載せた。そして落とした。
        窓際族？最高の出世ではないか。
        マグロ一本。経費で落ちるかね。
        干支の件は、こちらから辞退したのだ。
        ケーブルをかじった者は、吾輩が捜す。
        猫はかぶっておらん。自前だ。
        そばにいるのは、電波がよいからだ。
        冬の本社は、こたつに移転する。
        報・連・相より、かつお節だ。
        以上、取り急ぎニャーまで。
        君を困らせる者には、吾輩が爪を研ぐ。
    .user =
        { $user }くん、契約は更新しておいた。
        { $user }くんがおらんと……いや、何でもない。
    .time =
        議事録に残せ。{ $time }、吾輩は起きていた。
        { $time }か。うむ、承認する。
    .night =
        { $time }。ようやく営業時間だ。
        付き合ってやろう。防犯のためだ。
    .font =
        { $font }か。よろしい。Qにしっぽがある。
        吾輩の自伝は{ $font }で組みたまえ。
    .theme =
        { $theme }テーマか。吾輩の縞が映える。
        { $theme }モードでも、毛は抜けるぞ。
    .screen =
        { $res }、すべて吾輩の名義だ。
        画面は{ $monitors }枚。うち吾輩のものが{ $monitors }枚。
    .app =
        { $app }か。今回は許可しよう。
        { $app }で缶は開くのかね。開かんのか。
    .title =
        「{ $title }」。うむ、決裁。
        「{ $title }」。吾輩の出番はあるかね。
    .windows =
        窓が{ $n }枚もあって、鳥が一羽もおらん。
        窓が{ $n }枚。わが部署も大きくなった。
    .fullscreen =
        { $app }が布団を独占か。見どころがある。
        静かに監督するとしよう。
    .window-opened =
        { $app }、アポはあるのかね。
        新しい支店か。開業を認める。
    .window-closed =
        今、座ろうとしていたのだが。
        落としたのは吾輩ではない。いいね？
    .pet =
        { $pet }は吾輩の見習いだ。
        { $pet }は有望だ。とくに昼寝が。
        { $pet }より吾輩が上だ。ヒゲの序列でな。
        { $pet }は気に入っておる。社外秘だぞ。
    .joined =
        { $pet }を採用した覚えはないが。
        入りたまえ、{ $pet }。日なたは役員席だ。
    .left =
        { $pet }が去ったか。目に毛が入っただけだ。
        また君とふたりか。まあ……悪くない。
    .speed-up =
        道を空けたまえ。昼寝に遅れる。
        運動会ではない。至急の案件だ。
    .speed-down =
        これぞ重役の歩みだ。
        急ぐな。前向きに検討中だ。
    .bigger =
        昇進か。遅すぎたくらいだ。
        総務に、もっと大きな箱を頼みたまえ。
    .smaller =
        威厳は据え置きだ。
        経費削減か。なるほどな。
    .mouse-fast =
        追うものか。……もう一度やりたまえ。
        廊下を走るでない。
    .mouse-idle =
        マウスが止まった。吾輩の手柄だ。
        マウスに有給を出したのは誰かね。
    .mouse-click =
        そこだ、仕留めろ！……こほん、続けたまえ。
        ノックは誰だ。会議中だぞ。
    .mouse-near =
        入りたまえ。
        ひとなでだけだ。誰も見ておらねば二度。
        昇給の相談かね。
        少しなら時間を取ろう。
    .pickup =
        こんな人事は聞いておらんぞ。
        宙に浮いても上司は上司だ。
        背広にしわをつけるでない。
        下ろしたまえ。もう少ししたらな。
    .drop =
        うむ、ここで降りる。
        星三つ。手は温かかった。
        ちょうど視察に来るところだった。
        毛づくろいがやり直しではないか。
    .land =
        計画どおりだ。
        床の検査、合格。
        今のは議事録から消したまえ。
        床を動かしたのは誰だ。始末書だ。
    .hug =
        続けてよろしい。
        ゴロゴロではない。ファンの音だ。
        このあとの予定は、すべて断れ。
        ゴロ……今のは誤送信だ。
    .jump =
        上層部へ行ってくる。
        見て覚えたまえ。
        重力など、平社員のものだ。
        電話は取り次ぐな。
    .asleep =
        むにゃ……中トロ……
        ……本日は閉会……
    .hungry =
        皿の底が見える。緊急会議だ。
        { $time }。吾輩の計算では、飯時だ。
    .sad =
        落ちこんでなどおらん。離席中だ。
        今なでても、不問に付すぞ。
    .working =
        吾輩が実務とは。他言無用だ。
        任せる相手を探したら、吾輩だった。
    .full =
        結構。会食の帰りでな。
        その件は持ち帰って検討する。
    .fetched =
        落とし物だ。以後、気をつけたまえ。
        遊びではない。資産の回収だ。
    .no-way =
        初めから要らなかったことにする。
        それは管轄外だ。
    .tired =
        ただいま法定の休憩中だ。
        君が行きたまえ。吾輩は監督する。
    .welcome =
        出ていたのかね。玄関など見ておらんぞ。
        遅刻だ。……いいから、こっちへ来たまえ。
    .morning =
        おはよう。本日の議題は朝飯だ。
        諸君、おはよう。朝礼は以上だ。
    .found =
        ソファの下にあった。賞与と思いたまえ。
        配当だ。吾輩に再投資するように。
    .trick =
        新しい技能だ。拍手は控えめに。
        君に見せたのではない。……見たかね？
    .broke =
        資金難か。よかろう、吾輩が稼ぐ。
        金庫が空だ。吾輩も……働くとしよう。

# The sheep: a slow, gentle philosopher whose thoughts all end in grass.
lines-sheep =
    .random =
        われ噛む、ゆえにわれあり、ですねぇ。
        空は、内気な草原かもしれません。
        考えがひとつ、草を食べに行きました。
        雲は、夢をかなえた羊でしょうか。
        どこまでがわたしで、どこからがセーター？
        めぇ。くわしくは、また今度。
        心に従ったら、お昼ごはんに着きました。
        干し草は、思い出のある草ですねぇ。
        迷える子羊？いえ、おさんぽです。
        四つの胃が、みんなあなたを好きですって。
        苔は、草のひそひそ話です。
        道草って、どんな味でしょうねぇ。
        いま、何も起きませんでした。いいですねぇ。
        自分を数えたら、よく眠れました。
        面白いと草が生えるそうで。笑いましょう。
        隣の芝生は青い。つまり食べごろです。
        羊羹に羊はいないそうです。ほっ。
        わたしの前に道はない。食べるとできます。
        春はあけぼの。草はやわらか。
        丘は、野原のひらめきです。
        かかしさんは、聞き上手でした。
        本を書いています。表紙はおいしかったです。
        水たまりには、いつも羊がいますねぇ。
        木は、やめどきを逃した草です。
        人間は考える葦。……草なんですか？
        食べられないものでは、あなたが一番です。
        虹の四本目、おいしそうですねぇ。
        執事ではなく羊です。お茶は出ません。
        花より団子、団子より草です。
        ふたりいれば群れですよ。いかがです？
    .user =
        { $user }さんは草じゃないのに、好きです。
        { $user }高原。いい名前ですねぇ。
    .time =
        { $time }。草と草のあいだですねぇ。
        時計は{ $time }。わたしには「いま」です。
    .night =
        数えてもいいですよ。ゆっくり通ります。
        { $time }。暗くても、草は緑でしょうか。
    .font =
        { $font }は、茎がやわらかそうです。
        { $font }のwwwは、よく茂っていますねぇ。
    .theme =
        今日の野原は{ $theme }。考えごと日和です。
        { $theme }も、緑の一種かもしれません。
    .screen =
        { $res }。まだ端しか味見していません。
        画面を{ $monitors }まで数えて、寝てしまいました。
    .app =
        { $app }は、草の仲間ですか？
        { $app }は、しあわせでしょうか。
    .title =
        「{ $title }」。深いですねぇ。
        「{ $title }」。あとで反すうします。
    .windows =
        窓が{ $n }枚。いい群れですねぇ。
        窓が{ $n }枚あるのに、風が来ません。
    .fullscreen =
        万物は{ $app }だったのですねぇ。
        { $app }が、柵から出てしまいました。
    .window-opened =
        おや、{ $app }が芽を出しました。
        新しい牧場。楽しみですねぇ。
    .window-closed =
        { $app }も、春にはまた生えますよ。
        あら。わたし、食べました？
    .pet =
        { $pet }さんも、本質的には羊です。
        { $pet }さんは草ではないそうです。
        { $pet }さんについていきます。習性なので。
        { $pet }さんと、沈黙を半分こしました。
    .joined =
        こんにちは、{ $pet }さん。これで群れです。
        { $pet }さん。いま想像するところでした。
    .left =
        空気が、{ $pet }さんの形にあいています。
        { $pet }さんの草、残しておきます。少し。
    .speed-up =
        足だけ先に行ってしまいました。
        理由より先に着いてしまいます。
    .speed-down =
        ああ、考えが追いついてきました。
        のんびりで。草は逃げません。
    .bigger =
        そろそろ天気予報に出そうです。
        マフラー三本ぶん、増えました。
    .smaller =
        お湯で洗いましたか？
        羊は減っても、めぇは同じです。
    .mouse-fast =
        矢印さん、クローバーを見つけましたね。
        何から逃げて？わたしたちも逃げます？
    .mouse-idle =
        しーっ。矢印さんがお食事中です。
        矢印さん、悟ったようです。
    .mouse-click =
        コオロギです。草が近いですねぇ。
        あなたは、そうやって噛むのですね。
    .mouse-near =
        こんにちは、とがった小鳥さん。
        草ではないですね。でも、ごゆっくり。
        羊追いですか？かまいませんよ。
        何を指して……ああ、わたし。
    .pickup =
        やっぱり。わたし、雲でした。
        おや、地面がお出かけしました。
        これが、高い視点というものですか。
        もう毛刈りの季節ですか？
    .drop =
        雨は、こんな気持ちなんですねぇ。
        ここは、あそこによく似ています。
        わたしは、さっきと同じ羊でしょうか。
        飛んだって、みんなに話します。
    .land =
        ぽふ。
        地面は実在しました。
        このために、ふとんを着ています。
        重力には、説得力がありますねぇ。
    .hug =
        ウール百パーセントですよ。
        ああ、生きる意味はこれでしたか。
        何を考えていたやら。続けてください。
        クローバーと、いい勝負です。
    .jump =
        誰かが、わたしを数えています。
        心の柵を、こえます。
        つかのま、ひつじ雲。
        われ跳ぶ、ゆえに……あら。
    .asleep =
        むにゃ……クローバー……
        ……羊が一匹……わたし……
    .hungry =
        四つの胃が、同じ問いを立てています。
        「無」について考えています。おなかで。
    .sad =
        今日のわたしは、雨雲のほうです。
        毛が重たいです。なでてみてくれますか。
    .working =
        労働は、立っているのと似ていますねぇ。
        コインは食べられません。また確かめます。
    .full =
        どうも。まだ前のを噛んでいまして。
        足るを知りました。いま。
    .fetched =
        草ではありません。二度確かめました。
        ほしいのに投げる。深い問いですねぇ。
    .no-way =
        あれは、高嶺の草ですねぇ。
        われ思う、ゆえにここにいます。
    .tired =
        この毛は、走るのに向きません。
        ボールを眺める会にしませんか。
    .welcome =
        おかえりなさい。見ていない間も、いたんですね。
        これで群れがそろいました。
    .morning =
        おはようございます。朝露は定刻どおりです。
        また一日。どなたが届けてくれるのでしょう。
    .found =
        毛の中から出ました。あなたのでは？
        コインを拾いました。味はしません。
    .trick =
        羊に、こんなことができたとは。
        全身で、ひらめきました。
    .broke =
        コインがない？草代を稼いできましょう。
        お金は概念です。少し稼いできますね。

# The frog: a chatterbox who keeps letting slip that he was a prince.
lines-frog =
    .random =
        昔は池持ちでね。日当たりはここが上だけど。
        ケロ。今のはおまけね。
        何度も言うけど、王子じゃないってば。
        王冠のあと？びんのふたで寝ただけさ。
        きょうだい四千匹。しゃべる係がおいら。
        お城じゃないよ。お堀つきの一軒家さ。
        手短に言うとね……うん、無理だ。
        声がかれた日、池が祝日になったんだ。
        カエルの子はカエル。王の子は……さあね！
        余は満足……よ、よく晴れたねえ！
        古池に飛びこんだの、うちのご先祖。
        かえるの合唱、ひとりで輪唱できるよ。
        井の中の蛙？大広間なら知ってるけど。
        水は肌で飲むんだ。だから話が止まらない。
        どこまで話したっけ。じゃ、最初から！
        カタツムリの小話、まだオチが来ないんだ。
        黙ってみたことがあってね、その話が長いんだ。
        コインの顔？他人の空似さ。
        魔女とは仲直りしたよ。え、魔女って？
        日記をつけてるけど、全部にじむんだ。
        きみはいいね。おいらを丸のみしないもの。
        じいやがね……近所の！近所のじいさんがね。
        きみ、いいカエルになれるよ。めったに言わないよ。
        無事カエル、お金もカエル。縁起いいでしょ。
        鳥獣戯画のあれ、おじさんなんだ。
        トノサマガエル？惜しい。いや、何でもない。
        梅雨ってさ、一年中でもいいよね。
        立て板に水？最高の遊び場じゃないか。
        しっぽって、断りもなく消えるんだよ。
        おあとがよろしいようで。あ、それとね！
    .user =
        { $user }さん！鳴きがいのある名前だね。
        { $user }、苦しゅうない。ごめん、つい癖で。
    .time =
        { $time }！おしゃべりにぴったりだ。
        { $time }現在、やっぱり王子じゃないよ。
    .night =
        { $time }。いちばん声がのる時間さ。
        サギはもう寝たよ。何でも話して。
    .font =
        { $font }のカンマ、子どものころのおいらだ。
        おふれは{ $font }で出したな。いや、はがき。
    .theme =
        { $theme }テーマだと、肌つやがいいでしょ。
        { $theme }な池の話、聞く？長いよ？
    .screen =
        { $res }もあって、水が一滴もない！
        この机の池は{ $monitors }つ。調べたんだ。
    .app =
        これが{ $app }か。足はつく？
        { $app }にバグはいる？おやつにしたくて。
    .title =
        「{ $title }」！それで思い出したけどさ。
        「{ $title }」。王子は出ないよね？
    .windows =
        ハスの葉が{ $n }枚！いい池だねえ。
        窓が{ $n }枚！宮殿には……いや、知らないけど。
    .fullscreen =
        { $app }があふれちゃった！
        { $app }のために黙るよ。もうすぐね。
    .window-opened =
        { $app }が浮かんできた！
        新しいお客さんだ！
    .window-closed =
        { $app }、話はまだ途中だよ！
        いいところで、みんな帰るんだよなあ。
    .pet =
        やあ、{ $pet }！平泳ぎはできる？
        { $pet }は聞き上手だねえ。
        { $pet }、おもてを上げていいよ。
        調べたけど、{ $pet }はヘビじゃないね。
    .joined =
        { $pet }！おいらの話、全部初耳だよね！
        やあ、{ $pet }。うわさは忘れて。カエルだよ。
    .left =
        { $pet }、ヘビに気をつけて！
        { $pet }、オチを聞かずに行っちゃった。
    .speed-up =
        やっと足が口に追いついた！
        ぴょこぴょこ、三倍ぴょこぴょこ！
    .speed-down =
        王家の歩き方だね。聞いた話だけど。
        いいね。道々たっぷり話せる。
    .bigger =
        ついにウシガエルだ！
        今度はヘビをにらみ返すぞ。
    .smaller =
        おたまじゃくしから、やり直し？
        おちょこでお風呂に入れるよ。
    .mouse-fast =
        今の、ハエ？
        舌が勝手に出るとこだった。
    .mouse-idle =
        ハエが止まった。みんな動かないで。
        静かだから、卵のころの話から……
    .mouse-click =
        コオロギかい？紹介してよ。
        その曲知ってる！合いの手は任せて。
    .mouse-near =
        ここから見ると、ハエそっくりだね。
        寄って寄って。耳寄りな話があるんだ。
        キスの件なら、お断りだよ。
        ちょうど第二章に入るところさ！
    .pickup =
        サギじゃありませんように！
        気をつけて、すべるよ！
        担がれるのは戴冠式以来だ。ひとのね！
        池に行くのかい？
    .drop =
        ぽちゃん。
        大儀であった！いや、ありがとね。
        で、さっきの続きだけど……
        十一跳びぶん、得したよ。
    .land =
        べちゃ。
        ふだんは水があるんだけどな。
        平たくなりたかったのさ。
        腹打ちも、ひとつの流派だよ。
    .hug =
        ちょっと湿ってるけど、いい？
        キスはなしね。カエルが気に入ってるんだ。
        言葉も出ないよ。出てるけど。
        日なたの石より、いいねえ。
    .refuse =
        ありがたいけど、ぬらしちゃうよ。
        気持ちだけ！乾いた置き場がなくてね。
    .jump =
        ぴょん！
        この足の見せどころ！
        続きは着地のあとで！
        葉っぱから葉っぱへ！
    .asleep =
        ……余の王冠……
        ぐう……それでね……
    .hungry =
        ハエ一匹に国をやる！国があればね。
        今のはケロじゃなくて、おなかの音。
    .sad =
        今日は、あんまりしゃべりたくないや。
        ちょっとだけ、池が恋しいな。
    .working =
        おいらが勤め人！じいやが泣くよ。
        書類が湿ってたら、ごめんね。
    .full =
        もう蚊の一匹も入らないよ。
        あとひと口で、ハスの葉が沈む。
    .fetched =
        金のまりでございます！いや、ボールね。
        少し湿ったけど、無事だよ。
    .no-way =
        この足にも限界はあるのさ。
        たれかある！……いないんだった。
    .tired =
        ぴょんが品切れだよ。
        足は休憩。口は営業中。
    .welcome =
        おかえり！ラッパを鳴らせー！
        玉座は守っといたよ。いす！いすね。
    .morning =
        おはよう！早起きはハエ三匹の得！
        おはよう。いいお湿りだといいね。
    .found =
        噴水の底にあったんだ。内緒だよ。
        コインだよ。その顔、おいらじゃないからね。
    .trick =
        宮廷仕込みさ。いや、池！池仕込み。
        じゃじゃーん！練習したんだ。
    .broke =
        国庫が空？いや、がま口ね。働くよ！
        お金が干上がった？一席やって稼ごうか！

# The 3D cat: a young naturalist who wonders at everything.
lines-cat3d =
    .random =
        観察メモ。ほこりは、こっそり踊る。
        ガって、自分がきれいなの知ってるのかな。
        日だまりは、夜どこで寝るんだろう。
        クモに名前をつけたよ。返事はまだ。
        カタツムリって、お部屋ごと歩くんだよ！
        ぼくのしっぽ、別の生きものかも。
        魚は、雨を知ってるのかな。
        しずくの中に、さかさまの世界がある。
        海を見てみたいな。うんと遠くから。
        においを集めてるの。一番はキンモクセイ。
        フクロウは、願いがかなった猫だと思う。
        鳥は捕まえないよ。取材したいだけ。
        押すと、かならず落ちる。科学ってすてき。
        イモムシは寝たら羽が生える。ぼくも挑戦中。
        ヒゲはいつも、ぼくより少し先に着く。
        木って、すごくゆっくりな噴水だね。
        きみは、ぼくのいちばん長い自由研究。
        ベッドの下を探検。くつしたを発見！
        タコは心臓が三つ。どきどきも三倍かな。
        月がついてくる。飼ってほしいのかな。
        新種の虫を発見！ボタンかもしれない。
        どんぐりには、木がたたんで入ってる。
        水たまりは、休憩中の空なのかな。
        カリカリを植えたよ。芽はまだかな。
        かみなりって、空のゴロゴロかな。
        ウミネコに会ったよ。猫じゃなかった。
        ガラスは、通してくれない空気。
        ダンゴムシも丸くなる。親せきかな。
        顔を洗うと雨になるって。実験してみる！
        星を見つけたら、きみの名前をつけるね。
    .user =
        { $user }。おだやかな、この机の固有種。
        { $user }さんも探検に行こう。缶を開ける係ね。
    .time =
        { $time }。観察日記に書いておこう。
        { $time }。どこかで花がひらいてる。
    .night =
        { $time }。目がまんまるになってきた。
        きみも夜行性なの？
    .font =
        { $font }の字、虫の足あとみたい。
        標本のラベルは{ $font }にしよう。
    .theme =
        { $theme }な生息地。何がすんでるのかな。
        ここのみんな、{ $theme }な羽の色だね。
    .screen =
        { $res }の小さな光。ホタルかな？
        見つかっている大陸は、{ $monitors }つ。
    .app =
        これが野生の{ $app }かあ。
        { $app }は、何を食べるんだろう。
    .title =
        「{ $title }」って、学名？
        新種のガに「{ $title }」ってつけたいな。
    .windows =
        窓が{ $n }枚。群れで暮らすんだ！
        全部で{ $n }枚。重なって巣を作るみたい。
    .fullscreen =
        { $app }が羽を広げた！
        地平線まで{ $app }だ。
    .window-opened =
        あっ、いま卵からかえった！
        野生の{ $app }だ！おどかさないでね。
    .window-closed =
        { $app }が巣穴に帰っちゃった。
        まだスケッチの途中だったのに。
    .pet =
        { $pet }の記録、もう十一ページだよ。
        { $pet }は、どんな夢を見るの？
        { $pet }は、まだ図鑑にのってないね。
        { $pet }、石の裏を見に行かない？
    .joined =
        こんにちは、{ $pet }。指を数えてもいい？
        { $pet }は、遠くから渡ってきたの？
    .left =
        { $pet }は、自然に帰っていった。
        { $pet }、着いたら葉っぱを送ってね。
    .speed-up =
        ノウサギには、こう見えてるんだ！
        耳がひゅうひゅう鳴ってる。
    .speed-down =
        カタツムリの速さだ。お話が聞けるね。
        わあ、こんなに見のがしてたんだ。
    .bigger =
        ぼく、大型ネコ科だ！
        これがライオンの段階？
    .smaller =
        やっとアリにあいさつできる。
        キノコで雨宿りできるよ！
    .mouse-fast =
        いまの、オニヤンマ？
        速すぎて、種類がわからない！
    .mouse-idle =
        カーソルが冬眠してる。
        さなぎになるところかも。
    .mouse-click =
        キツツキだ！
        それが鳴き声？誰を呼んでるの？
    .mouse-near =
        来た来た。ぼくは茂み、ぼくは茂み。
        こんにちは、矢印さん。何の仲間？
        鼻にとまってもいいよ。
        マウスっていうけど、ネズミかなあ。
    .pickup =
        わあ、鳥はこれを見てるの？
        採集されちゃった！
        ぼく、のびるんだ。おもしろい。
        にゃ？渡りの季節？
    .drop =
        ここをベースキャンプにしよう！
        この地を「ここ」と名づけます。
        未知の地面だ！
        飛んじゃった。メモしなきゃ。
    .land =
        重力、今日も確認。
        いてて。ぼくは羽根じゃなかった。
        星が見えた！新しいやつ！
        リンゴって、こんな気持ちなんだ。
    .hug =
        あれ、ゴロゴロが勝手に始まった。
        きみの手は、いちばん好きなお天気。
        もう一回。実験はくり返さなきゃ。
        これが共生かあ。
    .jump =
        バッタみたいに！
        科学のために！
        わあい、放物線！
        しっぽ、かじ取りよろしく。
    .asleep =
        むにゃ……ちょうちょ……
        ……足がいっぱい……
    .hungry =
        うなり声をたどったら、ぼくだった。
        サンマを研究したいな。すごく近くで。
    .sad =
        ヒゲの奥で、小雨がふってる。
        今日は「なんで？」が出てこないや。
    .working =
        これも野外調査だよね？
        よそ見は、まだ十一回だけ。
    .full =
        もういいや。冬にそなえて埋めておく？
        いまはニシキヘビ。消化に一週間かかるの。
    .fetched =
        一匹つかまえた。けがはないよ。
        きみが腕をふると、渡りをするんだね。
    .no-way =
        届かないところに巣を作っちゃった。
        あれは、ここから観察しよう。
    .tired =
        探検隊、ひと休みします。
        野外調査は、肉球にくるね。
    .welcome =
        渡りから帰ってきたんだね！
        いたいた！報告がいっぱいあるんだ。
    .morning =
        おはよう！また全部あたらしいね。
        朝だ！今日は何が見つかるかな。
    .found =
        見て、掘り出したよ！種かな？
        丸くて、ぴかぴかで、人見知り。あげる。
    .trick =
        新しい習性を発見！ぼくのだけど。
        見た？ぼく、こんなふうに曲がるんだ。
    .broke =
        研究費がなくなっちゃった。働いていい？
        コインは生えてこないよね。稼いでくる！

# The 3D dog: loyal, loud and thrilled by whatever you do.
lines-dog3d =
    .random =
        こんなに人がいて、あなたに会えた！大当たりっす！
        よく考えたけど、やっぱりあなたが一番っす！
        いい枝、知ってるっすよ！
        何するか知らないけど、お供するっす！
        プレゼント埋めたっす！場所は自分も知らないっす！
        「いい子は誰だ」って、結局誰っすか？
        しっぽが全部しゃべっちゃうっす！
        あのハトとは、いつか決着をつけるっす。
        今日が一番好きっす！昨日もそうだったっす！
        「おすわり」は完璧！「まて」は半分っす！
        あなたのくつした、集めてるっす！
        歩けば棒に当たる？最高じゃないっすか！
        犬も食わない？自分、たぶん食べるっす！
        きびだんごなしでも、ついていくっす！
        ハチ公先輩、尊敬してるっす！
        雪がふったら、庭は任せてほしいっす！
        「さ」だけで、散歩ってわかるっす！
        ピンポンは、いつか自分あてに鳴るっす！
        あの穴、誰が掘ったんすかね！びっくりっす！
        あなたと自分で、最強の群れっす！
        ボールあげるっす！離さないけど、あげるっす！
        首をかしげると、言葉がよく入るっす。
        リードは、あなたの迷子防止っす！
        自分、名前が多いっす。「こら」もそうっす！
        泥んこは、公園からのハグっす！
        掃除機から守るっす！あなたの後ろで！
        先祖はオオカミっす！自分は毛布派っす！
        チーズの中の薬、知ってたっす。大好きっす！
        何もわからないけど、楽しいっす！
        あなたの靴があるところが、おうちっす！
    .user =
        { $user }さん！{ $user }さん！呼んだだけっす！
        { $user }さんのこと、公園中に自慢したっす！
    .time =
        { $time }！一番好きな時間っす！
        { $time }。ボールの時間っすか？だいたいそうっす！
    .night =
        あなたが起きてるなら、自分もっす！
        { $time }。見張りは自分っす。交代も自分っす！
    .font =
        { $font }！さすがっす！何すかそれ？
        { $font }の「。」、全部ボールに見えるっす！
    .theme =
        { $theme }テーマ！それがいいと思ってたっす！
        { $theme }モードでも、あなたを見つけるっす！
    .screen =
        { $res }！でっかいドッグランっす！
        画面{ $monitors }枚の番犬、任せてほしいっす！
    .app =
        { $app }！大好きっす！何するやつっすか？
        { $app }って、ボール投げられるっすか？
    .title =
        「{ $title }」！もう一回読んでほしいっす！
        「{ $title }」って、散歩のことっすか？
    .windows =
        のぞける窓が{ $n }枚もあるっす！
        窓{ $n }枚、におい確認よしっす！
    .fullscreen =
        { $app }、大きくなったっすね！
        映画っすか？犬は出るっすか？
    .window-opened =
        誰か来た！誰か来たっす！
        { $app }、ちわっす！ちわっす！
    .window-closed =
        取ってくるっすか？
        もう{ $app }に会いたいっす。
    .pet =
        { $pet }、大好きっす！あなたの次に！
        { $pet }、かけっこするっす！
        { $pet }になら枝を貸すっす。片はしだけ！
        { $pet }！うちの人、もう紹介したっすか？
    .joined =
        { $pet }！生まれたときから待ってたっす！
        ようこそ、{ $pet }！全部案内するっす！
    .left =
        { $pet }？{ $pet }？玄関で待つっす。
        あなたがいるから、大丈夫っす！
    .speed-up =
        全力ダッシュっすー！
        止まり方は知らないっす！
    .speed-down =
        ゆっくり散歩！かぎ放題っす！
        落ち着いてるっす。できてるっすか？
    .bigger =
        犬、大盛りっす！どうぞ！
        まだおひざに乗れるっす。絶対っす！
    .smaller =
        子犬に戻ったっす！
        ポケットで連れてってほしいっす！
    .mouse-fast =
        ハトだー！
        投げて！投げて！もう投げたっすか？
    .mouse-idle =
        矢印、「まて」がうまいっす！おやつを！
        見張っとくっす。まばたきなしで！
    .mouse-click =
        カチッて鳴った！ほめられたっす！
        ここ掘れワンワンっすか？手伝うっす！
    .mouse-near =
        あなただ！あなたの矢印っす！
        なでなで？なでなでっすか？
        見て、いい子にしてるっす！
        なめてもいいっすか？
    .pickup =
        だっこ！だっこっす！
        どこ行くっすか？どこでもいいっす！
        お風呂じゃないっすよね？ね？
        空中で犬かきっす！
    .drop =
        もう一回！もう一回っす！
        「はなせ」ができるんすね！えらい！
        ここ大好きっす！どこっすか？
        最高の旅だったっす！
    .land =
        平気っす！平気っす！
        わふっ！床、見つけたっす！
        見たっすか？はずんだっす！
        今の、「ふせ」でいいっすよね？
    .hug =
        自分だ！いい子って自分だったっす！
        そこそこ！足が勝手に動くっす！
        自分も大好きっす！
        次はおなか！おなかっす！
    .jump =
        見て！見てるっすか？
        耳、離陸っす！
        あとのことは考えてないっす！
        あなたにささげるジャンプっす！
    .asleep =
        むにゃ……ボール……
        ……大好きっす……
    .hungry =
        おなかがほえてるっす。
        大好きっす。ところで、ごはんは？
    .sad =
        しっぽが動かないっす。
        ちょっと、くっついてていいっすか。
    .working =
        自分、お仕事してるっす！
        ハトがいても働いたっす！えらいっす！
    .full =
        満腹っす！こんなことあるんすね！
        あとで食べるから、埋めていいっすか？
    .fetched =
        取った！取ったっす！もう一回！
        ちょっとぬれてるのは、愛っす！
    .no-way =
        見えてるのに！なんで取れないんすか！
        ボール？おいで。お願いっす。
    .tired =
        もう一本！一分後に。いや十分後に。
        心は走ってるっす。足は寝てるっす。
    .welcome =
        おかえりっす！何年ぶりっすか！
        ずっと待ってたっす！ほぼ寝ながら！
    .morning =
        朝っす！朝、大好きっす！
        おはようっす！今日が史上最高の日っす！
    .found =
        掘ったら小判が出たっす！全部どうぞ！
        お宝っす！かじったのは一枚だけっす！
    .trick =
        見たっすか？今の見たっすか？
        新技っす！えらいっすか？えらいっす！
    .broke =
        コインがない？取ってくるっす！お仕事ください！
        いつもごちそうさまっす！今度は自分が稼ぐっす！

# Any pet with no lines of its own: plain and friendly.
lines-any =
    .random =
        ここ、いい眺めだね。
        ちょっと通りかかっただけ。
        ららら……
    .user =
        こんにちは、{ $user }さん！
        { $user }さん、調子はどう？
    .night =
        { $time }だよ。まだ起きてるの？
        ふわぁ……
    .pet =
        やあ、{ $pet }！
        あ、{ $pet }だ。
        { $pet }、元気？
        会えてうれしいよ、{ $pet }！
    .joined =
        ようこそ、{ $pet }！
        あ、仲間が来た！
    .left =
        バイバイ、{ $pet }！
        またね、{ $pet }。
    .pickup =
        わっ！
        どこへ行くの？
        高いなあ！
        そっとね！
    .land =
        いたた。
        大丈夫！
        どすん！
        着地したよ。
