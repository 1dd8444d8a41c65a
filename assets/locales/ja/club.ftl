button-previous = ◀ 前へ
button-next = 次へ ▶
rivals =
    { $more ->
        [0] { $first }
       *[other] { $first }ほか{ $more }人
    }
and-more = ほか{ $more }件
games-title =
    { $count ->
        [0] ここで進行中の対局はありません。対局は /challenge か /computer で始められます。
       *[other] ### あなたの進行中の対局（{ $count }局）
    }
games-your-move = 🔔 { $link } 相手は{ $rivals }：**あなたの番**（期限：{ $deadline }）
games-their-move = ⏳ { $link } 相手は{ $rivals }：相手の番
games-paused = ⏸️ { $link } 相手は{ $rivals }：**一時停止中**（再開しなければ{ $when }に中止）
games-elsewhere = ほかの場所でも{ $count }局が進行中です。ボットへのDMで /games を使うと、すべて表示されます。
games-in-conversation = { $link } （チャット内）
games-next = あなたの番の対局が{ $count }局あります。次はこちら：
games-challenges = ### 返事待ちの挑戦
games-challenge = { $terms } · { $channel } · 期限：{ $when }
games-cancel-challenge = 挑戦をキャンセル…
history-title = ### { $name }の対局履歴
history-empty = 表示できる対局履歴はありません。対局は /challenge か /computer で始められます。
history-empty-of = ここには{ $name }の対局履歴がありません。
history-won = ✅ { $rivals }に勝利
history-lost = ❌ { $rivals }に敗北
history-placed = 🏁 4人中{ $place }、勝者は{ $winner }
history-placed-in-draw = 🏁 4人中{ $place }、{ $drawers }が引き分け
history-place = { $place }位
history-place-shared = { $place }位タイ
history-drew = 🤝 { $rivals }と引き分け
history-aborted = ➖ { $rivals }との対局は中止
history-voided = 🚫 { $rivals }：モデレーターが無効化
history-forfeit-theirs = ➖ 対局なし：{ $rivals }の不戦敗
history-forfeit-own = ➖ 対局なし：{ $rivals }の不戦勝
history-private = 対局{ $number } · プライベートチャンネルでの対局
history-pick = リプレイする対局を選ぶ…
button-whole-server = サーバー全体
button-mine = 自分の対局
server-games-title = ### このサーバーで進行中の対局
server-games-empty = いま進行中の対局はありません。対局は /challenge で始められます。
server-game = { $channel } { $players } · { $round }巡目
server-history-title = ### このサーバーの最近の対局
server-history-won = { $winner }が{ $losers }に勝利
server-history-forfeit = 対局なし：{ $winner }が{ $losers }に不戦勝
server-history-drawn = { $players }：引き分け

leaderboard-title = ### ランキング · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · レート戦{ $games }局
leaderboard-empty = このモードでレーティングのある人はまだいません。さっそく /challenge で一番乗りしましょう。
leaderboard-provisional = まだ順位なし：
leaderboard-remove = メンバーをランキングから外す…
leaderboard-put-back = メンバーをランキングに戻す…
button-share = 共有
shared-by = { $name }が共有
provisional = `?`付きは暫定レーティングです。レート戦を十数局指すと確定し、数か月指さないと暫定に戻ります。
profile-empty = ここでのメンバーとの対局成績はまだありません。
profile-unrated = レーティングなし
profile-record = { $wins }勝{ $losses }敗{ $draws }分
profile-your-score = ⚔️ あなたの対{ $name }成績：{ $record }
profile-streak-wins =
    { $count ->
        [1] 前局は勝ち
       *[other] { $count }連勝中 🔥
    }
profile-streak-losses =
    { $count ->
        [1] 前局は負け
       *[other] { $count }連敗中
    }
profile-matching = 🎯 「おまかせ」のコンピューターのレベル：{ $levels }
profile-level = 🤖 倒したコンピューターの最高レベル：{ $levels }
profile-puzzle-rating = パズルレーティング：**{ $rating }**
profile-tournaments = 🏆 大会優勝：**{ $count }**回
profile-latest-tournament = 最新：{ $name }（{ $date }）
profile-seasons = 👑 シーズン優勝：**{ $count }**
profile-barred = 🚫 このサーバーのレート戦と大会には参加できません。
button-bar-ask = レート戦を禁止…
button-let-back-ask = 禁止を解除…
button-bar = 禁止する
button-let-back = 解除する
bar-ask = { $who } のこのサーバーでのレート戦と大会を禁止しますか？レートなしの対局はでき、進行中の対局も続きます。あなたの操作として { $channel } で告知します。
let-back-ask = { $who } のレート戦と大会の禁止を解除しますか？あなたの操作として { $channel } で告知します。
notice-barred = 🛡️ { $by } が { $who } のこのサーバーでのレート戦と大会を禁止しました。
notice-let-back = 🛡️ { $by } が { $who } のレート戦と大会の禁止を解除しました。
profile-puzzles = 🧩 解いたパズル：**{ $solved }**問 · 連続記録：**{ $streak }**日
chart-rating = レーティングの推移（{ $variant }）
alt-rating = レーティングのグラフ。{ $games }局で{ $first }から{ $last }になりました。

export-title = 対局{ $number }の棋譜です。この棋譜は /replay で再生できます。
export-title-empty = 対局{ $number }の棋譜です（指し手なし）。以前の対局は、番号を /history で調べて指定してください。
record-imported = 読み込んだ対局
record-won = 🏆 { $winner }の勝ちでした。
record-drawn = 🤝 引き分けでした。
record-aborted = ➖ 中止になりました。
record-position = 局面（{ $variant }）
paste-title = 棋譜の貼り付け
paste-label = 棋譜（指し手だけでも可）
replay-start = 開始局面です。
alt-replay = コリドールの対局のアニメーション（全{ $moves }手）。
button-paste = 棋譜を貼り付け
button-browse = 1手ずつ見る

settings-title = ### サーバー設定
    変更はすぐに保存されます。
settings-anywhere = どのチャンネルでも対局を始められます。
settings-only-in = 対局を始められるのは { $channels } とそのスレッドだけです。
settings-choose = 選択…
settings-language-auto = 公開メッセージ：挑戦した人の言語
settings-language = 公開メッセージ：{ $name }
settings-theme = 盤のテーマ：{ $name }
settings-clock = 標準の持ち時間：{ $name }
settings-threads-when-busy = スレッド：チャンネルで対局中のときだけ
settings-threads-always = スレッド：すべての対局で使う
settings-channels = 対局を始められるチャンネル：すべて
settings-puzzle-channel = 今日のパズルの投稿先：なし
settings-puzzle-off = 今日のパズルの自動投稿はオフです。
settings-puzzle-on = 今日のパズルは、毎日{ $time }に { $channel } に投稿されます。
settings-puzzle-failing = ⚠️ 今日のパズルを { $channel } に投稿できませんでした。そのチャンネルで{ $permissions }の権限が必要です。引き続き再試行します。
settings-time-zone = パズルと大会は{ $zone }の時刻に従います（現在{ $time }）。
settings-tournament-left-out = ⚠️ { $channels } は含まれていません。そこで開催中の大会は、次の対局の時刻に中止になります。
button-usage = 利用状況 ▶
usage-title = ### このサーバーの利用状況
usage-period = 過去{ $days }日間 · 対局：**{ $games }** · プレイヤー：**{ $players }**
usage-partial = 対局が多すぎるため、新しいものだけを数えています。
usage-barred = 🚫 レート戦禁止：{ $names }
usage-footer = コンピューター戦を含む、開始した対局を数えます。禁止と解除のボタンは各メンバーの /profile にあります。
chart-usage = 1日あたりの対局数
chart-days-ago = { $days }日前
chart-now = 現在
alt-usage = 過去{ $days }日間の日別対局数の棒グラフ。最多は{ $most }局です。
button-settings-channels = チャンネル・パズル・タイムゾーン ▶
button-settings-games = ◀ 戻る
button-time-zone = タイムゾーンを設定
time-zone-title = このサーバーのタイムゾーン
time-zone-label = 都市の英語名（Tokyo など）、ゾーン名、UTCとの時差
time-zone-examples = 東京、Asia/Tokyo、UTC+9
preferences-title = ### 個人設定（すべてのサーバーとチャットで共通）
preferences-pings-on = 🔔 挑戦されたとき、対局の開始・終了時、あなたの番のときにメンションで通知します。
preferences-pings-off = 🔕 時間切れが近くても通知しません。あなたの番の対局は /games で確認できます。
preferences-challenges-on = ⚔️ メンバーからの挑戦を受け付けます。
preferences-challenges-off = 🛡️ メンバーからの挑戦を受け付けません。自分から挑戦したり、募集中の対局に参加したりはできます。
preferences-walls-always = 🧱 壁を置く前に、必ずプレビューします。
preferences-walls-unless-fast = 🧱 早指しのとき以外は、壁を置く前にプレビューします。
preferences-walls-never = 🧱 プレビューせずに壁を置きます。
preferences-words-off = 🖼️ 盤は画像で、ボタンは記号で表示されます。スクリーンリーダーを使う場合は、文章表示をオンにしてください。
preferences-words-on = 🗣️ コマと壁の位置を文章で伝え、ボタンにも動作を言葉で表示します。
preferences-private = 文章表示とテーマは、あなただけに見える盤に使われます。対局では、最初にボタンを押すと自分視点が開きます。
preferences-theme-auto = サーバーと同じ
button-words-on = 文章表示をオン
button-words-off = 文章表示をオフ
button-confirm-always = 常にプレビュー
button-confirm-unless-fast = 早指し以外
button-confirm-never = しない
button-pings-off = 通知をオフ
button-pings-on = 通知をオン
button-challenges-off = 挑戦を拒否
button-challenges-on = 挑戦を許可
forget-ask = ### データを削除しますか？
    すべてのサーバーとチャットで、あなたのレーティング、成績、大会への参加登録、パズルの連続記録、個人設定、挑戦、読み込んだ棋譜を削除します。過去の対局は相手の履歴に残り、あなたは「匿名」と表示されます。
    { $running ->
        [0] 元には戻せません。
       *[other] **進行中の{ $running }局は投了になります。**元には戻せません。
    }
forget-ask-again = ⚠️ 確認中に進行中の対局の状況が変わったため、何も削除していません。
forget-keeps-bar = このサーバーでのレート戦禁止だけは、Discord の ID とともに残ります。
forget-done = データを削除しました。ボットの毎日のバックアップからも更新に伴って消えますが、運営者が古いコピーを保管している場合があります。対局結果、以前の挑戦、リプレイなどの送信済みメッセージや、メンバーが保存したファイルからは名前を消せません。サーバー内のメッセージは、モデレーターが削除できます。
forget-threads-left = あなたの名前を含む可能性のあるスレッド{ $count }件は、Discordに拒否されて名前を変更できませんでした。モデレーターなら変更できます：{ $threads }
button-forget = データを削除
