player-numbered = プレイヤー{ $number }
player-computer = レベル{ $level }ボット
player-computer-lettered = ボット{ $letter } レベル{ $level }
level-and-tenths = { $level }.{ $tenths }
matching-start = コンピューターがあなたの強さに合わせます。ヒントや待ったなしで勝つとレベルが上がり、負けると下がります。
matching-up = コンピューターがレベル{ $level }に上がりました。
matching-same = コンピューターはレベル{ $level }のままです。
matching-down = コンピューターがレベル{ $level }に下がりました。
matching-helped = ヒント、解析、待ったを使って勝っても、コンピューターのレベルは上がりません。
result-helped = ヒント、解析、待ったを使った勝利は、/profile の「勝ったレベル」に数えられません。
button-level = レベル{ $level }
player-anonymous = 匿名
versus = 対
game-numbered = 対局{ $number }

challenge-direct = ⚔️ { $name }が{ $invited }にコリドールで挑戦！
challenge-open = ⚔️ { $name }がコリドールの相手を募集中。誰でも参加できます！
challenge-lobby = ⚔️ { $name }がコリドール4人戦のメンバーを募集中。一緒に遊びましょう！
challenge-rematch = ⚔️ { $name }が{ $invited }に再戦を申し込みました！
challenge-footer = 期限：{ $when }。はじめての方は /rules へ。1分で覚えられます。
challenge-footer-plain = 期限：{ $when }
challenge-declined = { $name }が{ $challenger }の挑戦を断りました。
challenge-cancelled = { $name }が挑戦をキャンセルしました。
challenge-member-left = { $name }がこのサーバーから退出したため、挑戦は終了しました。
challenge-expired = { $name }の挑戦は期限切れになりました。新しい挑戦は /challenge でどうぞ。
challenge-closed = この挑戦は締め切られました。
challenge-you-joined = { $name }が募集した対局に参加しました。あと{ $missing }人そろうと始まります。
challenge-you-left = 参加を取り消しました。
challenge-you-cancelled = 挑戦をキャンセルしました。
seat-accepted = { $name } ✅
seat-kept = { $name }（招待中）
seat-open = { "*" }空席*
order-random = 先手はランダム
order-first = { $name }が先手
order-last = { $name }の手番は最後
game-here = { $players }：対局が始まりました。
game-in-thread = { $players }：{ $thread } で対局が始まりました。
button-accept = 受ける
button-decline = 断る
button-cancel = キャンセル
button-join = 参加
button-leave = 参加取消
button-fill = 空席にコンピューター
button-cancel-challenge = 挑戦をキャンセル

alert-start = { $who } 対局開始です！
alert-turn = { $who } あなたの番です。
alert-reminder = ⏰ { $who } 残り時間が少なくなっています。
alert-offer = { $who } 提案が届いています。返事をお願いします。
alert-pause = { $who } 対局を一時停止しています。
alert-end = { $who } 対局が終わりました。
event-moved = { $player }が{ $square }に移動しました。
event-walled = { $player }が{ $wall }に壁を置きました。
event-passed = { $player }は指せる手がなく、パスしました。
event-resigned = { $player }が投了しました。
event-out-of-time = { $player }が時間切れになりました。
event-left = { $player }が対局から抜けました。
event-took-back = { $player }が待ったをしました。
event-took-back-others = { $player }が待ったをしたため、そのあとの{ $others }の手も戻りました。
turn-member = { $player }の番です。期限は{ $deadline }。
paused-until-answered = ⏸️ { $player }の番です。操作を受け取れなかった可能性があるため、この手番の時間を戻しました。対局者の誰かがボタンを押すと時計が動きます。
paused-until-mover-acts = ⏸️ { $player }の番です。対局がしばらく中断したため、本人が指すかボタンを押すまで時計を止めています。
paused-or-aborted = このままだと{ $when }に中止となり、レーティングは変わりません。
paused-for-another = { $player }の番なので、本人が戻ると再開します。
here-noted = ✅ 確認しました。
turn-computer = { $player }が考え中…
turn-first = 先に{ $goal }に着けば勝ちです。矢印で移動、「壁」で相手を足止めできます。
turn-first-my-side = 自分のコマを下側にするには、「その他」→「自分視点」をタップ。
game-footer = 対局{ $number } · { $terms }
no-reminder = ここでは手番が来たときに通知できますが、あとからリマインドは送れません。
commands-need-app = ここでコマンドを使えるのは、アプリを自分のアカウントに追加した人だけです。
game-unrated-leaver = { $player }が1手も指さずに抜けたため、この対局は非レート戦になります。
game-unrated-short = ごく短い対局が今日すでにあったため、この対局は非レート戦になります。
goal-top = 一番上の段
goal-bottom = 一番下の段
goal-left = 左端の列
goal-right = 右端の列
board-flipped = { $player }の側から見た盤です。
board-follows = 自分視点の盤です。操作しない場合、{ $when }まで対局に合わせて更新されます。
board-follows-no-more = 自分視点の盤です。一時停止中のため、最新の局面ではないかもしれません。
board-wake = 「{ $button }」で最新の局面になります。
button-wall-horizontal = 壁 ━
button-wall-vertical = 壁 ┃
button-wall-horizontal-words = 横の壁
button-wall-vertical-words = 縦の壁
button-no-step = { $way }へは進めません
button-hint = ヒント
button-rules = ルール
button-more = その他
button-my-side = 自分視点
button-close-my-side = 自分視点を閉じる
button-close = 閉じる
button-flip = 盤を反転
button-refresh = 更新
button-here = います
button-walk = 自動移動
button-stop-walking = 自動移動を停止
button-takeback = 待った
button-draw = 引き分け提案
button-withdraw = 取り下げ
more-my-side = **自分視点**：自分のコマが下側になる、あなた専用の盤を表示します。
more-walk = **自動移動**：最短ルートでゴールへ、コマを自動で進めます。
more-spectator = この対局を観戦中です。自分の対局は /challenge か /computer で始められます。
more-game-over = この対局は終了しました。
button-preferences = 個人設定
button-my-data = データを削除…
walk-started = 🚶 自動移動中です。手番ごとに1歩ずつゴールへ進みます。ほかの人には知らされません。
walk-until = 壁が置かれたとき、コマ同士がぶつかりそうなとき、提案を受けたときは止まります。あなたの番のまま進まなければ、自動移動は止まっています。
walk-ended = ✋ あなたの判断が必要になったため、自動移動を止めました。次の手は自分で指してください。
walk-stopped = 自動移動を止めました。次の手は自分で指してください。
button-rematch = 再戦
rematch-below = 👇 再戦はこの下です。
button-review = レビュー
button-replay = リプレイ
warn-lacking = ⚠️ ここではボットに{ $permissions }の権限がないため、盤の更新や通知ができません。対局は保存されていて、各手番の時間は盤が表示されてから計ります。モデレーターに権限の許可を頼んでください。それまでは /board で最新の局面を見られます。
warn-cannot-post = ⚠️ Discordに投稿を拒否されました。スレッドがロックされているか、ボットに{ $permissions }のいずれかの権限がないようです。対局は保存されていて、各手番の時間は盤が表示されてから計ります。モデレーターに相談してください。それまでは /board で最新の局面を見られます。

plate-to-move = 手番
plate-winner = 勝利
plate-draw = 引き分け
plate-out = 脱落
plate-steps = あと{ $steps }歩

alt-marks = 壁を置ける場所とその番号。{ $marks }。
alt-ghost = 壁{ $wall }をプレビュー中です。
alt-board = { $size }×{ $size }マスのコリドールの盤。
alt-pawn = { $name }（{ $shape }）は{ $square }にいて、{ $goal }を目指しています。壁は残り{ $walls }枚。
alt-steps = ゴールまであと{ $steps }歩。
alt-walls =
    { $count ->
        [0] 壁は置かれていません。
       *[other] 壁：{ $walls }。
    }
alt-last-move = 直前の手は{ $played }です。
alt-to-move =
    { $person ->
        [second] あなたの番です。
       *[third] { $name }の番です。
    }
alt-winner =
    { $person ->
        [second] あなたの勝ちです。
       *[third] { $name }の勝ちです。
    }
shape-first = 青の丸
shape-second = オレンジのひし形
shape-third = 緑の四角
shape-fourth = 赤の三角

describe-step = { $way }へ移動
describe-jump = { $way }へジャンプ
describe-horizontal = { $first }と{ $second }の上に壁
describe-vertical = { $first }と{ $second }の右に壁
describe-pass = パス
way-up = 上
way-down = 下
way-left = 左
way-right = 右
way-up-left = 左上
way-up-right = 右上
way-down-left = 左下
way-down-right = 右下

picker-place = 番号をタップすると壁を**置きます**。（{ $number }/{ $count }ページ）
picker-preview = 番号をタップすると壁をプレビューします。（{ $number }/{ $count }ページ）
picker-empty = この向きで置ける場所はありません。「回転」をタップしてください。
picker-paths = 残り歩数：{ $paths }
picker-waiting = 自分の番になったら置けます。
picker-illegal = 🚫 { $why }
picker-placed = { $wall }に壁を置きました。
button-place = 置く
button-more-walls = 次へ ▸
button-more-walls-words = ほかの壁
button-answer = 返答する
button-rotate = 回転
dismissed = 何も変更していません。

offer-draw = 🤝 { $player }が引き分けを提案しています。{ $others }、受けますか？
offer-takeback = ↩️ { $player }から待ったのお願いです（戻す手：{ $moves }）。{ $others }、受けますか？
move-of = { $player }の{ $played }
offer-made = 盤を確認してください。
offer-draw-declined = { $player }が引き分けを断りました。
offer-takeback-declined = { $player }が待ったを断りました。
resign-ask = 投了しますか？負けとして記録されます。
resign-ask-abort = 投了しますか？対局は中止になり、勝敗はつかず、レーティングも変わりません。
resign-ask-four = 投了しますか？あなたのコマは盤から外れ、ほかの人は対局を続けます。
resign-ask-again = ⚠️ 確認中に対局が進んだため、まだ投了していません。
resign-done = 投了しました。
button-resign = 投了
button-keep-playing = 対局を続ける
end-game-ask = { $channel } の対局{ $number }（{ $players }）を終了しますか？勝敗はつかず、レーティングも変わりません。
end-game-done = 対局を終了しました。
button-end-game = 対局を終了
won-goal = 🏆 ゴール！{ $winner }の勝ちです！
won-resignation = 🏆 投了により、{ $winner }の勝ちです！
won-time = 🏆 相手の時間切れで、{ $winner }の勝ちです！
drawn-agreement = 🤝 合意により引き分けです。
drawn-repetition = 🤝 同じ局面が3回現れたため、引き分けです。
drawn-move-limit = 🤝 1,000手に達したため、引き分けです。
aborted-too-early = 全員が指す前に終わったため、対局は中止です。レーティングは変わりません。
aborted-moderator = モデレーターがこの対局を終了しました。レーティングは変わりません。
aborted-channel-gone = 中断したまま再開されなかったため、対局は中止です。レーティングは変わりません。
aborted-deserted = コンピューターだけが残ったため、対局は中止です。
result-ratings = レーティング：{ $ratings }
result-score = ここでの対戦成績：{ $wins }{ $draws ->
        [0] { "" }
       *[other] { " " }· 引き分け { $draws }
    }
