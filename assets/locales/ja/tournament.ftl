tournament-unnamed = コリドール大会
tournament-starts = 開始：{ $time }（{ $when }）
tournament-rounds-at-most =
    { $rounds ->
        [1] 全1ラウンド
       *[other] 最大{ $rounds }ラウンド
    }
tournament-rounds-open = ラウンド数は参加人数で決定
tournament-rounds-so-far = 今の人数なら全{ $rounds }ラウンド
tournament-entrants =
    { $count ->
        [0] 参加者はまだいません。一番乗りしましょう！
       *[other] 参加者{ $count }人：{ $names }
    }
tournament-how = 負けても敗退はなく、対局はすべてレート戦です。対局が始まるたびにスレッドで通知します。{ $limit }以内に初手を指さないと、不戦敗となり棄権扱いになります。
tournament-weekly = 🔁 毎週開催です。参加登録は毎回必要です。
tournament-postponed = ⚠️ 予定の時刻に開始できなかったため、少し延期しました。
tournament-reminder =
    ⏰ { $who } { $round ->
        [1] 大会
       *[other] 第{ $round }ラウンド
    }は{ $when }に始まります。
tournament-round = **第{ $round }ラウンド**（全{ $rounds }ラウンド）が進行中です。
tournament-next-round = **第{ $round }ラウンド**（全{ $rounds }ラウンド）は{ $when }に始まります。
tournament-game = { $thread } { $first } 対 { $second }
tournament-bye = { $name }はこのラウンドの相手がいないため、不戦勝で1点を獲得します。
tournament-walkover = 第{ $round }ラウンドは{ $rival }の棄権により、{ $name }が不戦勝で1点です。
tournament-walkover-unclaimed = 第{ $round }ラウンドは{ $rival }の棄権により、{ $name }の対局はありません。得点は、いずれかの対局に来た時点で入ります。
tournament-no-threads = ⚠️ { $count }局がスレッドの作成待ちです。Discordの制限がかかっているか、ここでボットに**公開スレッドの作成**の権限がありません。引き続き再試行します。
tournament-thread = 🏆 { $number }番ボード
tournament-scoring = 勝ちは1点、引き分けは½点です。同点のときは、勝った相手の得点と、引き分けた相手の得点の半分を合計した「タイブレーク」で順位を決めます。
tournament-two-games = 各組は先手を1回ずつ持つ2局勝負です。勝ち越した方がその組の勝者になります。
tournament-late-entry = 次のラウンドから途中参加できます。
tournament-won =
    { $count ->
        [1] 🥇 { $names }が優勝しました！
       *[other] 🥇 { $names }が同点で優勝しました！
    }
tournament-no-pairings = 残った参加者が全員対局済みのため、予定より早く終了しました。
tournament-others-left = 残りの参加者が2人未満になったため、早めに終了しました。
tournament-not-allowed = このチャンネルでは対局を始められなくなったため、中止しました。
tournament-not-allowed-warning = ⚠️ この大会のチャンネルでは対局を始められません。/settings で再び許可しないと、次の対局の時刻に中止になります。
tournament-interrupted = ボットが1時間以上オフラインだったため、予定より早く終了しました。
tournament-missed = 予定の時刻にボットが1時間以上オフラインだったため、中止になりました。ごめんなさい！
tournament-too-few = 参加者が2人に満たなかったため、中止になりました。
tournament-unplayed = 1局も行われなかったため、優勝者なしで終了しました。不戦勝だけでは優勝になりません。
tournament-cancelled = 大会は中止されました。
tournament-out-of-reach = 対局用のスレッドを用意できなかったため、中止になりました。
tournament-series-ends = 3週続けて成立しなかったため、毎週の開催を終了します。
tournament-your-place = 👤 あなたの順位：{ $players }人中**{ $place }**位、得点：**{ $points }**点
tournament-your-game = あなたは { $thread } で対局中です。
tournament-you-are-out = 再参加するまで、棄権扱いになります。
standings-during = 第{ $round }ラウンド（全{ $rounds }ラウンド）
standings-after = 第{ $round }ラウンド終了（全{ $rounds }ラウンド）
standings-final = { $players }人 · 全{ $round }ラウンド
standings-points = 点
standings-tie-break = タイブレーク
alt-rank = { $place }位：{ $name }、得点{ $points }、タイブレーク{ $tie_break }。
button-standings = 順位表
button-rejoin = 再参加
button-last-results = 前回の結果
button-other-tournament = もう一方の大会
button-season = シーズン
button-remind = 通知を受ける
button-stop-reminding = 通知をやめる
series-edition = 第{ $number }回
series-champion = 🥇 前回の優勝者：{ $names }
series-opened = 🔔 { $who } 毎週の大会・第{ $number }回の受付が始まりました。開始は{ $when }です。上のボタンから参加できます。
series-reminding = 🔔 毎回の受付開始時に、大会のチャンネルでメンションします。参加登録は毎回必要です。
series-not-reminding = 🔕 この大会の通知はしません。
series-past-winners = ### 歴代優勝者
season = { $year }年第{ $quarter }四半期
season-winners = 👑 { $season }のシーズン優勝：{ $names }
season-won = 👑 { $season }のシーズン優勝（{ $count }人）は { $who } です！
season-row = { $place } { $name } · 得点: **{ $points }** · 出場回数: { $editions }
season-empty = 今シーズンの大会はまだ行われていません。
season-scoring = シーズンは3か月です。出場した週の得点を合計し、同点なら優勝回数で決めます。

game-of-tournament = 🏆 { $channel } の大会の第{ $round }ラウンド
turn-or-forfeit = 期限までに初手を指さないと、不戦敗となり棄権扱いになります。
turn-show-up = { $player }は「**います**」を押してください。押していないと、相手が来なくても不戦勝になりません。
result-no-show = { $player }は現れなかったため、不戦敗となり棄権扱いになりました。
result-no-show-way-back = ラウンドが残っていれば、「順位表」にあるボタンで再参加できます。
end-game-in-tournament = 大会では、両者に½点ずつ入ります。

tournament-created = ✅ { $name }の参加受付を始めました。開始は{ $time }（{ $from_now }）です。
tournament-created-as-read = ✅ { $name }の参加受付を始めました。{ $text }は{ $time }（{ $from_now }）として読み取りました。
tournament-created-weekly = 中止するまで、毎週同じ曜日の同じ時刻（現地時間）に開催します。
tournament-no-zone = ⚠️ このサーバーはタイムゾーンが未設定のため、UTCを使いました。違う場合は /settings で設定してから、/tournament edit で開始日時を入れ直してください。
tournament-created-footer = あとは自動で進行します。早めに始めるなら /tournament start、中止するなら /tournament cancel を使ってください。
tournament-starting = { $name }の第{ $round }ラウンドを開始します。
tournament-start-ask = { $channel } の{ $name }の第{ $round }ラウンドを今すぐ始めますか？予定は{ $when }で、不在の人は不戦敗になることがあります。
button-start-now = 今すぐ始める
tournament-edited = ✅ { $name }を変更しました。開始は{ $time }（{ $from_now }）です。
tournament-edited-series = 以降の週も同じ設定になります。
tournament-changed = 📝 { $who } { $by } が大会を変更しました：{ $changes }
tournament-cancelled-next = その大会は終了した直後のため、結果はそのままです。次回を中止し、以降は開催しません。
tournament-removed = { $name }を大会から外しました。`undo` を使うまで再参加はできません。
tournament-removed-game = { $thread } の対局は続き、結果も有効です。モデレーターは /end-game で終了できます。
tournament-let-back = { $name }は大会に再び参加できます。
notice-removed = 🛡️ { $who } { $by } があなたを大会から外しました。
notice-cancelled = 📝 { $who } { $by } が{ $name }を中止しました。
notice-let-rejoin = 🛡️ { $who } { $by } が大会への再参加を認めました。
tournament-cancel-ask = { $channel } の{ $name }を中止しますか？優勝者はなしになります。
tournament-cancel-games = すでに始まっている対局は、レート戦のまま続きます。
tournament-cancel-series = 毎週の開催も終了します。
tournament-joined =
    ✅ { $round ->
        [1] 参加を受け付けました
       *[other] 第{ $round }ラウンドからの参加を受け付けました
    }！対局が始まったら、そのスレッドで通知します。{ $limit }以内に初手を指してください。
tournament-pings-off = ⚠️ 通知がオフのため、開始を見逃すかもしれません。通知は /preferences でオンにできます。
tournament-left = 大会への参加を取り消しました。
tournament-left-game = { $thread } の対局はそのまま続き、成績にも入ります。最後まで指すか、そこで /resign を使って投了してください。
button-cancel-tournament = 大会を中止
button-keep-tournament = 中止しない
local-time =
    { $zone }で{ $time }（{ $weekday ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }）

refuse-organisers-only = この操作には「イベントを作成」「イベントの管理」「サーバー管理」のいずれかの権限が必要です。順位表は /tournament standings で誰でも見られます。
refuse-no-tournament = ここにはまだ大会がありません。主催者は /tournament create で大会を開けます。
refuse-which-tournament = 複数の大会が開催中です。目的の大会のチャンネルでもう一度実行してください：{ $channels }
refuse-tournament-channel = 大会には、対局ごとにスレッドを作成できる通常のテキストチャンネルが必要です。
refuse-tournament-lacking = ここで大会を開くには、ボットに{ $permissions }の権限が必要です。許可するか、別のチャンネルでお試しください。
refuse-tournament-here = このチャンネルには同じ種類の大会がすでにあります。毎週の大会と、ほかに1つまで開けます。別のチャンネルか、/tournament edit、/tournament cancel を使ってください。
refuse-too-many-tournaments = このサーバーで開催中の大会が、上限の{ $limit }件に達しています。
refuse-tournament-gone = その大会のデータはもう残っていません。
refuse-tournament-over = その大会は終了しました。
refuse-which-kind = そのチャンネルには毎週の大会と別の大会があります。`which` オプションで指定してください。
refuse-tournament-begun = すでに始まっています。状況は /tournament standings で確認できます。
refuse-not-weekly = 1週休めるのは毎週の大会だけです。この大会は `starts` で開始日時を変えてください。
refuse-skip-and-start = `starts` と `skip` は同時に指定できません。
refuse-nothing-to-edit = 変更点がありません。`name`、`starts`、`clock`、`rounds`、`skip` のいずれかを指定してください。
refuse-removed = 主催者があなたをこの大会から外したため、参加できません。
refuse-remove-whom = `member` オプションで参加者を指定してください。
refuse-not-an-entrant = { $name }はこの大会に参加していません。
refuse-not-removed = { $name }はこの大会から外されていません。
refuse-series-over = その毎週の大会は終了したため、次回はありません。
refuse-tournament-full = この大会は定員の{ $limit }人に達しています。
refuse-entry-closed = この大会の参加受付は終了しました。
refuse-already-entered = すでに参加しています。
refuse-not-entered = この大会には参加していません。
refuse-too-few-players = 参加者が2人以上必要です。大会のメッセージにあるボタンから参加できます。
refuse-round-under-way = ラウンドが進行中です。すべての対局が終わると、次のラウンドを始められます。止まったままの対局は /end-game で終了できます。
refuse-when = { $text }は開始日時にできません。{ $why }
refuse-draft-gone = その選択肢は期限切れです。もう一度コマンドを送ってください。
when-word = { $word }の意味がわかりません。`2時間後`、`金曜 19:00`、`1月15日 午後7時`のように入力するか、Discordのタイムスタンプを使ってください。すぐに始めるなら、大会を作ってから /tournament start を使います。
when-nonsense = 日時として読み取れません。`2時間後`、`金曜 19:30`、`1月15日 午後7時`のように入力してください。
when-no-hour = `金曜 19:00`のように、時刻も入力してください。
when-which = { $text }は複数の意味に読めます。開始日時を選んでください。
when-or-a-date = 日付のつもりだった場合は、`1月15日 19:00` のように時刻も付けてもう一度送ってください。
when-out-of-range = すでに過ぎているか、{ $days }日より先か、存在しない日付です。現在は{ $now }です。
