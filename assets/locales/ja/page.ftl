## The live board, and its link

button-live-board = ライブ盤
button-open-live-board = ライブ盤を開く
link-plays = このリンクで対局をブラウザーで開けます。**リンクを持つ人はあなたの代わりに指せる**ので、他の人には教えないでください。ここでも引き続き指せます。
link-watches = このリンクで対局をブラウザーで観戦できます。リンクを持つ人にできるのは観戦だけです。
link-life = 再戦にも使え、最後の対局の{ $minutes }分後に無効になります。新しいリンクを作るとすぐ無効になります。
refuse-live-board-off = ライブ盤は無効になっています。ここのボタンで続けてください。
page-your-move = あなたの番です。
page-their-move = { $player }の番です。
page-how = 先に一番上の列を目指します。点をタップして進むか、壁を盤へドラッグします。
page-move-or-forfeit = 時間内に初手を指さないと不戦敗になります。
page-moves = 棋譜
page-walls = 残りの壁
page-aim = 壁を置く場所をタップして、確定してください。
page-legal = 置けます
page-illegal = ここには置けません
page-premove = 自分の番になったら指します（指せる場合）
page-type = 手を入力（例：e2、e3h）
page-play = 指す
page-keys = 矢印キーで移動先を選び、Enterで確定します。HかVで壁を持ち、矢印で動かし、Escで戻します。
page-offline = オフラインです。再接続しています。チャットでも指せます。
page-link-ended = このリンクは無効か、途中で切れています。チャットの対局の下にある「ライブ盤」で新しいリンクを作れます。
page-too-many = このリンクは上限の{ $limit }ページで開かれています。どれかを閉じてください。
page-watching = 観戦中です。
page-rematch-in-chat = ここからは再戦を始められません。チャットの対局の下にあるボタンを使ってください。
