PRAGMA application_id = 1181901177;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
  name TEXT PRIMARY KEY, password_hash TEXT, role TEXT, muted_until INTEGER,
  created_at INTEGER) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('Ann','$argon2id$v=19$m=8,t=1,p=1$6UrGkSGOe6XjHh+laKTzbg$RJd3C9ZVuVV08MXYo3To0hPvxZM/Aiv209BvqYEldhY','builder',0,1799067274);
INSERT INTO "accounts" VALUES('Bob','$argon2id$v=19$m=8,t=1,p=1$CQ6aPoBH4Wpafq3xHlAJlA$lefQnYJdZOMclxS0jIGY6/Dgo7O2nfWgkwwj3AmQJ3w','player',0,1799067274);
CREATE TABLE audit (time INTEGER, actor TEXT, command TEXT, outcome TEXT);
INSERT INTO "audit" VALUES(1799067274,'(shell)','set Ann gold 5000','done');
INSERT INTO "audit" VALUES(1799067274,'(shell)','set Ann gold 55','done');
INSERT INTO "audit" VALUES(1799067274,'(shell)','grant Ann builder','done');
INSERT INTO "audit" VALUES(1799067274,'(shell)','ban 192.0.2.0/24 spam','done');
INSERT INTO "audit" VALUES(1799067274,'(shell)','set Bob level 5','done');
INSERT INTO "audit" VALUES(1799067274,'(shell)','eval local a=fray.player("Ann") a:give("test/sack") a:give("test/bell") a:addExp(120) fray.player("Bob"):kill()','done');
CREATE TABLE bans (target TEXT UNIQUE, reason TEXT, banned_by TEXT, until INTEGER);
INSERT INTO "bans" VALUES('192.0.2.0/24','spam','(shell)',9223372036854775807);
CREATE TABLE characters (
  name TEXT PRIMARY KEY, class TEXT, room TEXT, start_room TEXT, exp INTEGER,
  fight_exp INTEGER, damage_given INTEGER, damage_taken INTEGER, kills INTEGER,
  fighting_ms INTEGER,
  hp INTEGER, max_hp INTEGER, level INTEGER, gold INTEGER,
  strength INTEGER, dexterity INTEGER, constitution INTEGER,
  intelligence INTEGER, wisdom INTEGER, charisma INTEGER,
  melee INTEGER, polearm INTEGER, ranged INTEGER, two_weapons INTEGER,
  parry INTEGER, dodge INTEGER, block INTEGER,
  size TEXT, posture TEXT, fatigue INTEGER, training INTEGER,
  auto_attack INTEGER, auto_move INTEGER, conceal_fatigue INTEGER, defence TEXT,
  wimpy INTEGER) WITHOUT ROWID;
INSERT INTO "characters" VALUES('Ann','rogue','test/gate','test/yard',120,0,0,0,0,0,30,30,1,55,11,12,12,15,15,10,30,0,20,35,10,20,0,'medium','standing',0,0,1,1,0,'auto',0);
INSERT INTO "characters" VALUES('Bob','warrior','test/yard','test/yard',0,0,0,31,0,0,7,31,5,0,13,14,14,16,11,16,25,20,10,0,20,10,10,'medium','standing',0,0,1,1,0,'auto',0);
CREATE TABLE counters (
  id INTEGER PRIMARY KEY, serial INTEGER, fight INTEGER, arrival INTEGER);
INSERT INTO "counters" VALUES(1,11,1,14);
CREATE TABLE effects (
  character TEXT, pet INTEGER, effect TEXT, rounds INTEGER,
  PRIMARY KEY (character, pet, effect)) WITHOUT ROWID;
CREATE TABLE items (
  serial INTEGER PRIMARY KEY, template TEXT, character TEXT, room TEXT, pet INTEGER,
  container INTEGER, slot TEXT, arrival INTEGER, gold INTEGER, lid TEXT, label TEXT,
  corpse_owner TEXT);
INSERT INTO "items" VALUES(1,'rules/dagger','Ann',NULL,0,0,'main_hand',1,0,'open',NULL,NULL);
INSERT INTO "items" VALUES(2,'rules/dagger','Ann',NULL,0,0,'off_hand',2,0,'open',NULL,NULL);
INSERT INTO "items" VALUES(3,'rules/tunic','Ann',NULL,0,0,'body',3,0,'open',NULL,NULL);
INSERT INTO "items" VALUES(4,'rules/shortsword',NULL,'test/yard',0,10,'none',9,0,'open',NULL,'Bob');
INSERT INTO "items" VALUES(5,'rules/shield',NULL,'test/yard',0,10,'none',10,0,'open',NULL,'Bob');
INSERT INTO "items" VALUES(6,'rules/tunic',NULL,'test/yard',0,10,'none',11,0,'open',NULL,'Bob');
INSERT INTO "items" VALUES(8,'test/sack','Ann',NULL,0,0,'none',7,0,'open',NULL,NULL);
INSERT INTO "items" VALUES(9,'test/bell','Ann',NULL,0,8,'none',13,0,'open',NULL,NULL);
INSERT INTO "items" VALUES(10,'rules/corpse',NULL,'test/yard',0,0,'none',12,0,'open','Bob','Bob');
CREATE TABLE notes (
  character TEXT, key TEXT, value TEXT, PRIMARY KEY (character, key)) WITHOUT ROWID;
INSERT INTO "notes" VALUES('Ann','alias.peer','look');
CREATE TABLE pets (
  character TEXT, serial INTEGER PRIMARY KEY, template TEXT, summoned INTEGER,
  hp INTEGER, max_hp INTEGER, level INTEGER, gold INTEGER,
  strength INTEGER, dexterity INTEGER, constitution INTEGER,
  intelligence INTEGER, wisdom INTEGER, charisma INTEGER,
  melee INTEGER, polearm INTEGER, ranged INTEGER, two_weapons INTEGER,
  parry INTEGER, dodge INTEGER, block INTEGER,
  size TEXT, posture TEXT, fatigue INTEGER, training INTEGER,
  auto_attack INTEGER, auto_move INTEGER, conceal_fatigue INTEGER, defence TEXT,
  wimpy INTEGER);
INSERT INTO "pets" VALUES('Ann',7,'test/dog',0,30,30,1,0,10,10,10,10,10,10,30,30,30,30,30,30,30,'medium','standing',0,0,1,1,0,'auto',0);
CREATE INDEX pets_by_character ON pets (character);
CREATE INDEX items_by_character ON items (character);
COMMIT;
