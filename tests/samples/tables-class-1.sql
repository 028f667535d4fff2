BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    shown TEXT NOT NULL DEFAULT '', with_theory INTEGER NOT NULL DEFAULT 0,
    pushes INTEGER NOT NULL DEFAULT 0, address TEXT NOT NULL DEFAULT '',
    pushed TEXT NOT NULL DEFAULT ''
);
INSERT INTO "classes" VALUES(1,'634RK','Tables','',0,1,'getaway','format = 1
game = "getaway"
players = [
    "person",
    "loyal",
]
cards = "open"
tiles = 5
red = [
    "turtle",
    "hedgehog",
    "caterpillar",
    "rabbit",
    "turtle/hedgehog",
    "caterpillar/rabbit",
]
yellow = [
    "turtle",
    "hedgehog",
    "caterpillar",
    "rabbit",
    "x",
    "back",
]
');
CREATE TABLE kept (
    owner TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL,
    student INTEGER REFERENCES students ON DELETE CASCADE,
    text TEXT NOT NULL, saved REAL NOT NULL,
    PRIMARY KEY (owner, kind, topic)
);
INSERT INTO "kept" VALUES('student 1','table','learn/getaway d3fe72f4a358 1',1,'{"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"getaway\",\n  \"players\": [\n   \"person\",\n   \"loyal\"\n  ],\n  \"cards\": \"open\",\n  \"tiles\": 7,\n  \"red\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"turtle/hedgehog\",\n   \"caterpillar/rabbit\"\n  ],\n  \"yellow\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"x\",\n   \"back\"\n  ]\n },\n \"seed\": 6610409572887511,\n \"actions\": [\n  \"deal hedgehog rabbit\",\n  \"roll turtle turtle\",\n  \"turtle +1\",\n  \"roll turtle/hedgehog turtle\"\n ]\n}\n","number":1,"hidden":[],"real_dice":false,"open_hands":false,"learning":null,"learnt":[],"pushes":0,"own":""}',1.79856347365473818785e+09);
INSERT INTO "kept" VALUES('student 1','table','getaway d3fe72f4a358 1',1,'{"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"getaway\",\n  \"players\": [\n   \"person\",\n   \"loyal\"\n  ],\n  \"cards\": \"open\",\n  \"tiles\": 5,\n  \"red\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"turtle/hedgehog\",\n   \"caterpillar/rabbit\"\n  ],\n  \"yellow\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"x\",\n   \"back\"\n  ]\n },\n \"seed\": 8905802385521216,\n \"actions\": [\n  \"deal rabbit caterpillar\",\n  \"roll caterpillar/rabbit hedgehog\",\n  \"rabbit +1\"\n ]\n}\n","number":1,"hidden":["race"],"real_dice":false,"open_hands":false,"learning":null,"learnt":[],"pushes":1,"own":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"getaway\",\n  \"players\": [\n   \"person\",\n   \"loyal\"\n  ],\n  \"cards\": \"open\",\n  \"tiles\": 7,\n  \"red\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"turtle/hedgehog\",\n   \"caterpillar/rabbit\"\n  ],\n  \"yellow\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"x\",\n   \"back\"\n  ]\n },\n \"seed\": 1893276530301413,\n \"actions\": [\n  \"deal rabbit caterpillar\",\n  \"roll caterpillar turtle\",\n  \"turtle +1\",\n  \"roll caterpillar/rabbit turtle\",\n  \"caterpillar +1\",\n  \"roll turtle/hedgehog rabbit\",\n  \"rabbit +1\",\n  \"roll turtle caterpillar\"\n ]\n}\n"}',1.79856347386299252511e+09);
INSERT INTO "kept" VALUES('student 1','table','getaway-6plus a37aa8cd174f 1',1,'{"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"apple-go\",\n  \"players\": [\n   \"person\"\n  ],\n  \"die\": [\n   1,\n   2,\n   2,\n   3,\n   \"snail\",\n   \"snail\"\n  ],\n  \"pile\": {\n   \"left\": 14,\n   \"straight\": 15,\n   \"right\": 14,\n   \"back\": 6\n  },\n  \"replace\": false,\n  \"must_lay\": false,\n  \"facing\": \"up\",\n  \"board\": \"...A...\\n.......\\n....##.\\n.##....\\n.......\\n...###.\\n.......\\n##.....\\n.......\\n...W...\\n\"\n },\n \"seed\": 7854926813858555,\n \"actions\": [\n  \"roll 3\",\n  \"draw straight\",\n  \"draw left\",\n  \"draw right\"\n ]\n}\n","number":1,"hidden":[],"real_dice":false,"open_hands":false,"learning":null,"learnt":[],"pushes":0,"own":""}',1.79856347508210730546e+09);
INSERT INTO "kept" VALUES('student 1','table','learn/arboretum 08bd2fd79bd7 1',1,'{"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"arboretum\",\n  \"players\": [\n   \"person\",\n   \"greedy\"\n  ],\n  \"one_cancels_eight\": false\n },\n \"seed\": 5892978851964412,\n \"actions\": [\n  \"deal dogwood4\",\n  \"deal willow8\",\n  \"deal dogwood3\",\n  \"deal willow6\",\n  \"deal dogwood2\",\n  \"deal jacaranda2\",\n  \"deal cassia5\",\n  \"deal dogwood5\",\n  \"deal jacaranda5\",\n  \"deal dogwood1\",\n  \"deal oak8\",\n  \"deal oak7\",\n  \"deal jacaranda8\",\n  \"deal maple6\"\n ]\n}\n","number":1,"hidden":[],"real_dice":false,"open_hands":false,"learning":4,"learnt":[],"pushes":0,"own":""}',1.79856347525017547608e+09);
INSERT INTO "kept" VALUES('student 1','table','scorer 470bab6c3b22',1,'{"players":[{"name":"East","hand":"cassia2 dogwood4 dogwood6 maple1 oak5 oak7 willow3","garden":"oak1 oak2   oak4\n.    .      maple6 oak8\n.    maple2 maple3\n"},{"name":"South","hand":"cassia7 dogwood2 jacaranda5 maple8 oak3 oak6 willow4","garden":"willow1 willow2 willow5\ncassia3 cassia4 willow8\n"}],"one_cancels_eight":false}',1.79856347527807188032e+09);
CREATE TABLE outlines (topic TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL, code TEXT NOT NULL UNIQUE, token TEXT NOT NULL UNIQUE,
    UNIQUE (class_id, nickname)
);
INSERT INTO "students" VALUES(1,1,'Eager Otter','MXRNWR2R','4516151e99c86ad5d1658a9105cccff5');
CREATE TABLE teachers (token TEXT PRIMARY KEY, until REAL NOT NULL);
CREATE INDEX kept_by_student ON kept (student);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('students',1);
COMMIT;
PRAGMA user_version = 1;
