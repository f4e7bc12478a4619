std = "lua54"
max_line_length = 100
-- A hook's parameters show what it is given, whether or not it uses them.
unused_args = false
read_globals = {
  "class", "controller", "effect", "fray", "help", "item", "monster", "roll", "room", "special",
  "tuning", "wording", "zone",
}
-- One template a line is easier to search and to translate.
files["server/rules/wording"] = { max_line_length = false }
files["scripts"] = { read_globals = { "admin", "arg" } }
