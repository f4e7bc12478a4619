-- Backs up the database each night into the data folder's backups/, and keeps a week of them:
-- each file is named for its weekday, and replaces the one from seven days before.
--   scripts = { "nightly_backup.lua" }       in the settings: every night at 03:00
--   fray ctl run nightly_backup.lua 5        every night at 05:00, until the next reload or start
--   fray ctl run nightly_backup.lua now      once, now
local when = ... or "3"

local function back_up()
  admin("backup", ("nightly-%s.db"):format(fray.date("%a"):lower()), function(done, text)
    if not done then error(text) end
    print(text)
  end)
end

if when == "now" then
  back_up()
  return
end

local hour = math.tointeger(tonumber(when))
if not hour or hour < 0 or hour > 23 then
  error("give an hour from 0 to 23, or 'now'")
end

local last_day
if _G.nightly_backup then _G.nightly_backup:cancel() end
_G.nightly_backup = fray.every(60, function()
  local now = fray.date("*t")
  if now.hour == hour and now.yday ~= last_day then
    last_day = now.yday
    back_up()
  end
end)
print(("Backing up every night at %02d:00."):format(hour))
