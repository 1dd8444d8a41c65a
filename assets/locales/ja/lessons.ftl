## Lessons

learn-title = ### 🎓 レッスン
learn-choose = ステージを選ぶ
button-lesson = レッスン：{ $stage }
lesson-opening = **{ $name }**定跡を指しましょう（{ $place }）。
lesson-other-opening = ❌ { $played }ではその定跡になりません。別の手を試しましょう。
lesson-stage-done = 🏅 ステージクリア：**{ $stage }**
lesson-ready = これで実戦の準備ができました。
stage-name =
    { $stage ->
        [steps] 移動
        [walls] 壁
        [jumps] ジャンプ
        [sealing] 道は必ず残す
        [race] 進むか壁か
        [behind] 背後の壁
        [own-path] 自分の道
        [joining] 壁をつなぐ
        [jump-trap] 向かい合い
        [patience] 壁のタイミング
        [way-back] 戻り道
        [gaps] 狭いすき間
        [guard] 道を守る
       *[openings] 定跡
    }
stage-idea =
    { $stage ->
        [steps] 矢印をタップすると1マス進みます。先に向こう側に着いたコマの勝ちです。
        [walls] 相手が先行しています。「壁」→番号の順にタップして、遠回りさせましょう。
        [jumps] 隣のコマは飛び越せます。その後ろがふさがっていれば、左右どちらかに進めます。
        [sealing] 壁は全員にゴールへの道を残す必要があるため、赤い壁は置けません。
        [race] 歩数を数えましょう。先に着くなら進み、そうでなければ壁を置きます。
        [behind] コマの前の壁は自分も遅らせます。後ろの壁なら相手だけを遅らせます。
        [own-path] 相手をいちばん遅らせる壁が、自分も同じだけ遅らせることがあります。両方の道を数えましょう。
        [joining] 孤立した壁はすぐに回り込まれます。ほかの壁につなげましょう。
        [jump-trap] 相手の目の前に進むと、ジャンプされて1歩得をされます。別の手を探しましょう。
        [patience] 相手が道を選ぶまで壁を取っておき、それからふさぎましょう。
        [way-back] 後ろの道を閉じましょう。最後の道はふさげないので、戻されずに済みます。
        [gaps] 1マス幅のすき間に壁は置けません。ふさがれない道を選びましょう。
        [guard] 相手には厳しい壁があります。その壁が置けなくなるように、自分の壁を置きましょう。
       *[openings] 上手な人は作戦を持って始めます。有名なものを紹介します。
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] 最短ルートから外れること
        [race] 壁が必要な場面で進んでしまうこと
        [own-path] 自分も同じだけ遅らせる壁
        [joining] もっと厳しい壁の見落とし
        [jump-trap] ジャンプを許すこと
        [patience] 壁を早く使いすぎること
        [way-back] 戻り道を開けたままにすること
       *[guard] 相手の次の壁の見落とし
    }
reason-missed-win = { $mark }はすぐにゴールできました。
reason-rival-wins = これで{ $rival }がゴールします。
reason-hurts-maker = この壁は自分の道も長くします。{ $mark }は{ $own }歩、相手は{ $rivals }歩増えます。
reason-gives-jump = この手で{ $rival }は{ $square }にジャンプでき、1手で2歩進みます。
reason-sent-back = 後ろの道が開いているため、壁{ $wall }で{ $mark }は戻され、道が{ $steps }歩長くなります。
reason-wall-comes = このあと壁{ $wall }を置かれると、{ $mark }の道が{ $steps }歩長くなります。
reason-wrong-way = この手では{ $mark }はゴールに近づきません。
reason-race-lost = { $mark }は壁を持ったまま進みますが、競走では負けています。残り{ $own }歩対{ $rivals }歩で、相手の番が先です。
reason-missed-wall = { $rival }の道を{ $steps }歩長くする壁がありました。
reason-weak-wall =
    { $steps ->
        [0] この壁は1手かかるのに、相手を遅らせません。
       *[other] この壁は1手かかるのに、相手を1歩しか遅らせません。
    }
reason-spends-wall = 進めばよい場面で{ $mark }は壁を使っています。残りの壁は{ $own }枚対{ $rivals }枚です。
mistake-title = ### 🩹 ミスの復習
mistake-task = あなたは{ $mark }です。{ $played }よりも**良い手を見つけましょう**。
mistakes-none = いま復習するミスはありません。ここで終えた対局から集めます。
mistakes-next = 次の復習は{ $when }です。
button-my-mistakes = 自分のミス
button-older-games = 以前の対局
