hint = 💡 おすすめは{ $best }（{ $place }）。{ $effect }
hint-paths = 線は、この手を指したあとの各コマの最短ルートです。
hint-lost = 正しく指されると負けの局面ですが、相手がミスをするかもしれません。
hint-uncounted = ヒントを使ったため、勝っても /profile の「勝ったレベル」には数えられません。
hint-played = { $played }を指しました。
button-play-it = この手を指す
effect-wins = これで勝ちです。
effect-advances = 最短ルートを進む手で、ゴールまであと{ $steps_left }歩です。
effect-jumps = ジャンプで距離をかせいで、ゴールまであと{ $steps_left }歩です。
effect-sidesteps = すぐには近づきませんが、最善のルートを確保できます。ゴールまであと{ $steps_left }歩です。
effect-blocks = { $rival }のルートが{ $added_to_rival }歩長くなり、あなたのルートは{ $added_to_mover ->
        [0] 変わりません
       *[other] { $added_to_mover }歩長くなります
    }。
effect-prepares = すぐには足止めになりませんが、自分のルートの守りや、次の壁への布石になります。
effect-passes = ほかに指せる手がありません。

review-progress = 対局をレビュー中… { $bar } { $percent }%
review-accuracy = 正確度：{ $players }
review-turning-points =
    { $count ->
        [0] 1手で形勢が大きく動いた場面はありませんでした。
       *[other] 番号をタップすると、勝負の分かれ目を見られます：
    }
review-mistake = { $number }手目：{ $player }の{ $played }で、勝率が{ $before }%から{ $after }%に下がりました。
review-turning-point = **勝負の分かれ目 { $number }/{ $count }** · { $mistake }
review-reply = その後の正しい手順：{ $moves }
opening-name = 定跡：{ $name }
review-better = ✅ 良い手は{ $better }（{ $place }）でした。
review-walls-unused = { $player }は壁を{ $walls }枚残したまま負けました。
review-fault = { $player }のいちばん多いミス：{ $fault }。
retry-best = ✅ { $tried }が最善手です！
retry-good = ✅ { $tried }も、{ $best }とほぼ互角の好手です。
retry-worse = ❌ { $tried }では勝率{ $chance }%です。最善手なら{ $best }%を保てます。別の手を試しましょう。
button-try-again = もう一度
button-chart = グラフ
chart-chances = 勝率の推移
alt-chances = 各プレイヤーの1手ごとの勝率を示すグラフ。

analysis-move = **{ $number }手目／全{ $total }手**
analysis-move-of-line = **{ $number }手目**（検討中の変化）
analysis-chances = 勝率：{ $chances }
analysis-best = { $player }の最善手：
analysis-then = 以下 { $moves }
analysis-shared = { $player }の手番の局面
analysis-more = **ここから対局**：この局面からコンピューターと対局します。**共有**：この局面をチャンネルに投稿します。
button-analyse = 解析
button-best = 最善：{ $best }
button-to-start = 最初へ
button-move-back = 1手戻る
button-move-on = 1手進む
button-moves-on = { $moves }手進む
button-to-end = 最後へ
button-to-game = ↩ 本譜へ
button-play-from-here = ここから対局

puzzle-daily = ### 🧩 今日のパズル · { $difficulty }
puzzle-numbered = ### 🧩 パズル{ $number } · { $difficulty }
puzzle-task = あなたは{ $mark }、ゴールは{ $goal }です。勝つ手順を見つけましょう。
puzzle-buttons-only = ボタンで答えてください。ここで /move を使うと、進行中の対局で指してしまいます。
puzzle-wrong = ❌ { $played }では勝ちを逃します。相手は{ $reply }で応じます。
puzzle-right = ✅ { $played }で正解！相手の手は{ $reply }です。続きをどうぞ。
puzzle-solved = 🎉 クリア！
puzzle-goes-on = 盤はその後の進行（{ $moves }）を示しています。
puzzle-walls-follow = 正しく指すと、壁{ $moves }が続きます。盤はその結果です。
puzzle-race-won = あなたが先にゴールします。
puzzle-race =
    { $rival ->
        [0] 相手が先にゴールします。
       *[other] 残り歩数：あなた**{ $own }**歩、相手**{ $rival }**歩。
    }
puzzle-by-search = この局面はコンピューターの読みによる判定で、証明されたものではありません。
puzzle-rating = パズルレーティング：**{ $rating }**（{ $change }）
exercise-hint = 💡 おすすめは{ $best }（{ $place }）。
puzzle-unrated = ヒントを使ったため、このパズルではレーティングが変わりません。
puzzle-solution = **解答 { $number }手目／全{ $total }手** · { $event }
puzzle-you-play = あなたは{ $played }を指します。
puzzle-give-up-ask =
    今日のパズルをあきらめますか？クリア扱いにならず、{ $streak ->
        [0] 連続記録も始まりません
       *[other] **{ $streak }日の連続記録が途切れます**
    }。間違えても連続記録には影響しないので、何度でも試せます。
puzzle-give-up-ask-plain = このパズルをあきらめて、正解を見ますか？
puzzle-solved-with-help = ✅ 正解です。途中で手を見たため、今回は記録に入りません。
puzzle-next-daily = 次の「今日のパズル」は{ $when }に出題されます。
puzzle-you = あなた
puzzle-rival = 相手
button-reveal = あきらめる
button-keep-trying = 続ける
button-solution = 解答を見る
button-next-puzzle = 別のパズル
puzzle-post-title = ### 🧩 今日のパズル · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] まだ誰もクリアしていません。
       *[other] ✅ { $count }人がクリア：
    }
puzzle-post-solver = { $name }（{ $tries }回目）
puzzle-post-footer = 指した手はあなたにしか見えません。間違えるたびに回数が1増えます。
puzzle-post-old = その日のパズルは終了しましたが、新しいパズルが出ています。
puzzle-post-solved = ✅ 今日のパズルはクリア済みです。次の出題は{ $when }です。
puzzle-post-given-up = 今日のパズルはあきらめたため、終了しています。次の出題は{ $when }です。
button-solve = 解く
button-todays-puzzle = 今日のパズル
