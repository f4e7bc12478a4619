-- Ranks every character, online or not.
--   fray ctl run leaderboard.lua [MEASURE] [COUNT] [announce]
local measure, count, announce = arg[1] or "exp", arg[2] or 10, arg[3] == "announce"

admin("leaders", measure, count, function(leaders, why)
  if not leaders then error(why) end
  local lines = { ("The best by %s:"):format(measure) }
  for rank, leader in ipairs(leaders) do
    lines[#lines + 1] = ("%3d. %-20s level %2d %-10s %d"):format(
      rank, leader.name, leader.level, leader.class, leader.score)
  end
  local board = table.concat(lines, "\n")
  print(board)
  if announce then fray.broadcast(board) end
end)
