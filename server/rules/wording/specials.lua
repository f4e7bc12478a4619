-- What the specials in server/rules/specials/ say.
wording {
  ["special.bash"] = "{cyan}{actor} {actor:try|tries} to bash {target}.{/}",
  ["special.cleave"] = "{cyan}{actor} {actor:wind|winds} up to cleave {target}.{/}",
  ["special.roundswing"] = "{cyan}{actor} {actor:make|makes} a wide round swing.{/}",
  ["special.brace"] = "{cyan}{actor} {actor:brace|braces} for what is coming.{/}",
  ["special.whirlwind"] = "{cyan}{actor} {actor:spin|spins} into a whirlwind of blows!{/}",

  ["special.stab"] = "{cyan}{actor} {actor:try|tries} to stab {target}.{/}",
  ["special.feint"] = "{cyan}{actor} {actor:feint|feints} at {target}.{/}",
  ["special.scissor"] = "{cyan}{actor} {actor:scissor|scissors} two weapons at {target}.{/}",
  ["special.scissor.one_weapon"] = "You need a weapon in each hand to scissor.",
  ["special.envenom"] = "{cyan}{actor} {actor:go|goes} for {target} with an envenomed edge.{/}",
  ["special.hamstring"] = "{cyan}{actor} {actor:try|tries} to hamstring {target}.{/}",

  ["special.firebolt"] = "{cyan}{actor} {actor:hurl|hurls} a firebolt at {target}.{/}",
  ["special.frost"] = "{cyan}{actor} {actor:breathe|breathes} frost at {target}.{/}",
  ["special.lightning"] = "{cyan}{actor} {actor:call|calls} lightning down on {target}.{/}",
  ["special.cure"] = "{cyan}{actor} {actor:lay|lays} healing hands on {target}.{/}",
  ["special.bless"] = "{cyan}{actor} {actor:bless|blesses} {target}.{/}",
  ["special.calm"] = "{cyan}{actor} {actor:speak|speaks} a word of calm to {target}.{/}",
  ["special.calm.resisted"] = "{target} {target:shake|shakes} it off.",

  ["special.unhurt"] = "{target} {target:are|is} not hurt.",
  ["special.healing_potion"] = "{cyan}{actor} {actor:use|uses} a healing potion on {target}.{/}",
  ["special.antidote"] = "{cyan}{actor} {actor:give|gives} {target} an antidote.{/}",
  ["special.antidote.needless"] = "{target} {target:are|is} not poisoned.",
  ["special.bandage"] = "{cyan}{actor} {actor:bandage|bandages} {target}.{/}",
  ["special.firebomb"] = "{cyan}{actor} {actor:throw|throws} a firebomb at {target}.{/}",
}
