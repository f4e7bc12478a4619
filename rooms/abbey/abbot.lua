-- The boss, for a party of three at level 10. To try a change to him:
--   fray sim warrior level=10 rogue level=10 sorcerer level=10 vs abbot
--
-- Every fifth round he tolls the bell, which hurts all his foes. He takes the rope a round before,
-- so that each class has a way to spoil the pull. At half health he calls two novices.

local TOLL_EVERY = 5
local TOLL_DAMAGE = "3d6"
local SPOILERS = { "staggered", "distracted", "chilled" } -- from bash, feint and frost

wording {
  ["script.abbot.reaches"] = "{bold}{yellow}{actor} takes hold of the bell rope!{/}",
  ["script.abbot.tolls"] = "{bold}{red}The bell tolls, and the water falls like a wall!{/}",
  ["script.abbot.foiled"] = "{bold}{green}The rope slips through {actor's} fingers.{/}",
  ["script.abbot.mends"] = "The water closes over {actor}, and he rises from it whole.",
}

local function toll(abbot)
  for _, effect in ipairs(SPOILERS) do
    if abbot:hasEffect(effect) then
      abbot:act("script.abbot.foiled")
      return
    end
  end
  abbot:act("script.abbot.tolls")
  for _, foe in ipairs(abbot:foes()) do
    if not foe:hasEffect("braced") then foe:damage(roll(TOLL_DAMAGE), abbot) end
  end
end

local function callNovices(abbot)
  abbot:say("Up, boys! You are late for matins!")
  for _ = 1, 2 do
    local foes = abbot:foes()
    abbot.room:summon("novice"):startCombat(foes[math.random(#foes)])
  end
end

local function dismissNovices(room)
  for _, novice in ipairs(room:monsters("novice")) do novice:remove() end
end

monster "abbot" {
  name = "the Drowned Abbot",
  description = [[
    He is nine feet tall, and most of it is river. His hands have worn to the shape of the rope. He
    is quite sure that one more pull will turn the water back.
  ]],
  level = 12, hp = 330, size = "large", armour = 1, exp = 6000, gold = 600,
  carries = { "crozier", "treasury_key" }, specials = { "roundswing", "cleave" },
  aggressive = true, respawn = 600,

  on_fight_start = function(abbot)
    abbot:say("Who has opened my door? You are letting the water in.")
  end,

  on_round = function(abbot, fight)
    if #abbot:foes() == 0 then return end
    if abbot.hp <= abbot.maxhp // 2 and not fight.data.novicesCalled then
      fight.data.novicesCalled = true
      callNovices(abbot)
    end
    if fight.round % TOLL_EVERY == TOLL_EVERY - 1 then
      abbot:act("script.abbot.reaches")
    elseif fight.round % TOLL_EVERY == 0 then
      toll(abbot)
    end
  end,

  -- He cannot be worn down by running out to rest.
  on_fight_end = function(abbot)
    if abbot.fight then return end
    dismissNovices(abbot.room)
    for _, effect in ipairs(abbot:effects()) do abbot:removeEffect(effect) end
    if abbot.hp < abbot.maxhp then
      abbot:act("script.abbot.mends")
      abbot:setHp(abbot.maxhp)
    end
  end,

  on_death = function(abbot, killer, room)
    dismissNovices(room)
    fray.broadcast("Far out in the fen, a bell cracks and is silent. The Drowned Abbot has fallen!")
  end,
}

monster "novice" {
  name = "a drowned novice",
  description = "He cannot have been more than fifteen.",
  level = 5, hp = 25, damage = "1d4", verb = "claw",
}
