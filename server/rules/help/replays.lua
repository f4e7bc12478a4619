help "fights" [[
fights [NAME]

Lists your recent fights and the latest of other players, with the numbers that `replay` takes.
With a name, it lists that player's.
]]

help "replay" [[
replay [NUMBER|last] [paused]
replay pause|play|step|end|stop
replay round [NUMBER]
replay speed NUMBER

Plays a finished fight again, at the pace at which it was fought. With no number it is your last.
`step` shows one more line and `round` the rest of a round, and both then pause. `round 3` goes
back or forward to round 3, `speed 4` is four times as fast, and `end` skips to who dealt and took
what. It stops if you enter a fight. To follow a fight that is going on, use `watch`.
]]
