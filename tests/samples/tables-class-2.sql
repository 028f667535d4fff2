BEGIN TRANSACTION;
CREATE TABLE browsers (
        browser TEXT NOT NULL, class_id INTEGER NOT NULL,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, since REAL NOT NULL,
        PRIMARY KEY (browser, class_id)
    );
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    shown TEXT NOT NULL DEFAULT '', with_theory INTEGER NOT NULL DEFAULT 0,
    pushes INTEGER NOT NULL DEFAULT 0, address TEXT NOT NULL DEFAULT '',
    pushed TEXT NOT NULL DEFAULT ''
, chosen REAL NOT NULL DEFAULT 0, pushed_at REAL NOT NULL DEFAULT 0);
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
',0.0,0.0);
CREATE TABLE kept (
    owner TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL,
    student INTEGER REFERENCES students ON DELETE CASCADE,
    text TEXT NOT NULL, saved REAL NOT NULL, revision INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (owner, kind, topic)
);
INSERT INTO "kept" VALUES('student 1','game','getaway b9252f3d1ee1',1,'{"format":2,"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"getaway\",\n  \"players\": [\n   \"person\",\n   \"loyal\"\n  ],\n  \"cards\": \"open\",\n  \"tiles\": 7,\n  \"red\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"turtle/hedgehog\",\n   \"caterpillar/rabbit\"\n  ],\n  \"yellow\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"x\",\n   \"back\"\n  ]\n },\n \"seed\": 6610409572887511,\n \"actions\": [\n  \"deal hedgehog rabbit\",\n  \"roll turtle turtle\",\n  \"turtle +1\",\n  \"roll turtle/hedgehog turtle\"\n ]\n}\n","number":1,"open_hands":false,"sent":false}',1.79856347365473818785e+09,1);
INSERT INTO "kept" VALUES('student 1','game','getaway 5bb7418bb06b',1,'{"format":2,"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"getaway\",\n  \"players\": [\n   \"person\",\n   \"loyal\"\n  ],\n  \"cards\": \"open\",\n  \"tiles\": 7,\n  \"red\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"turtle/hedgehog\",\n   \"caterpillar/rabbit\"\n  ],\n  \"yellow\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"x\",\n   \"back\"\n  ]\n },\n \"seed\": 1893276530301413,\n \"actions\": [\n  \"deal rabbit caterpillar\",\n  \"roll caterpillar turtle\",\n  \"turtle +1\",\n  \"roll caterpillar/rabbit turtle\",\n  \"caterpillar +1\",\n  \"roll turtle/hedgehog rabbit\",\n  \"rabbit +1\",\n  \"roll turtle caterpillar\"\n ]\n}\n"}',1.79856347386299252511e+09,1);
INSERT INTO "kept" VALUES('student 1','game','getaway 210023b83f5d',1,'{"format":2,"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"getaway\",\n  \"players\": [\n   \"person\",\n   \"loyal\"\n  ],\n  \"cards\": \"open\",\n  \"tiles\": 5,\n  \"red\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"turtle/hedgehog\",\n   \"caterpillar/rabbit\"\n  ],\n  \"yellow\": [\n   \"turtle\",\n   \"hedgehog\",\n   \"caterpillar\",\n   \"rabbit\",\n   \"x\",\n   \"back\"\n  ]\n },\n \"seed\": 8905802385521216,\n \"actions\": [\n  \"deal rabbit caterpillar\",\n  \"roll caterpillar/rabbit hedgehog\",\n  \"rabbit +1\"\n ]\n}\n","number":1,"open_hands":false,"sent":true}',1.79856347386299252511e+09,1);
INSERT INTO "kept" VALUES('student 1','table','getaway 1',1,'{"format":2,"hidden":["race"],"real_dice":false,"place":{"game":"210023b83f5d"},"previous":"5bb7418bb06b","source":"d3fe72f4a358","pushes":1}',1.79856347386299252511e+09,1);
INSERT INTO "kept" VALUES('student 1','game','apple-go 2323c9a6e11a',1,'{"format":2,"record":"{\n \"format\": 1,\n \"setup\": {\n  \"game\": \"apple-go\",\n  \"players\": [\n   \"person\"\n  ],\n  \"die\": [\n   1,\n   2,\n   2,\n   3,\n   \"snail\",\n   \"snail\"\n  ],\n  \"pile\": {\n   \"left\": 14,\n   \"straight\": 15,\n   \"right\": 14,\n   \"back\": 6\n  },\n  \"replace\": false,\n  \"must_lay\": false,\n  \"facing\": \"up\",\n  \"board\": \"...A...\\n.......\\n....##.\\n.##....\\n.......\\n...###.\\n.......\\n##.....\\n.......\\n...W...\\n\"\n },\n \"seed\": 7854926813858555,\n \"actions\": [\n  \"roll 3\",\n  \"draw straight\",\n  \"draw left\",\n  \"draw right\"\n ]\n}\n","number":1,"open_hands":false,"sent":false}',1.79856347508210730546e+09,1);
INSERT INTO "kept" VALUES('student 1','table','apple-go 1',1,'{"format":2,"hidden":[],"real_dice":false,"place":{"game":"2323c9a6e11a"},"previous":""}',1.79856347508210730546e+09,1);
INSERT INTO "kept" VALUES('student 1','table','arboretum 1',1,'{"format":2,"learning":4,"learnt":[]}',1.79856347525017547608e+09,1);
INSERT INTO "kept" VALUES('student 1','game','score 63953038586e',1,'{"format":2,"entries":{"players":[{"name":"East","hand":"cassia2 dogwood4 dogwood6 maple1 oak5 oak7 willow3","garden":"oak1 oak2   oak4\n.    .      maple6 oak8\n.    maple2 maple3\n"},{"name":"South","hand":"cassia7 dogwood2 jacaranda5 maple8 oak3 oak6 willow4","garden":"willow1 willow2 willow5\ncassia3 cassia4 willow8\n"}],"one_cancels_eight":false}}',1.79856347527807188032e+09,1);
INSERT INTO "kept" VALUES('student 1','table','scorer 470bab6c3b22',1,'{"format":2,"place":{"game":"63953038586e"}}',1.79856347527807188032e+09,1);
CREATE TABLE outlines (topic TEXT PRIMARY KEY, text TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 1);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL, code TEXT NOT NULL UNIQUE, token TEXT NOT NULL UNIQUE, removed INTEGER NOT NULL DEFAULT 0, merged_into INTEGER,
    UNIQUE (class_id, nickname)
);
INSERT INTO "students" VALUES(1,1,'Eager Otter','MXRNWR2R','4516151e99c86ad5d1658a9105cccff5',0,NULL);
CREATE TABLE teachers (token TEXT PRIMARY KEY, until REAL NOT NULL);
CREATE TABLE topics (
        id INTEGER PRIMARY KEY, class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        kind TEXT NOT NULL, topic TEXT NOT NULL, saved REAL NOT NULL,
        changes INTEGER NOT NULL DEFAULT 0,
        UNIQUE (class_id, topic)
    );
CREATE INDEX kept_by_student ON kept (student);
CREATE INDEX kept_by_topic ON kept (kind, topic, student, revision);
CREATE TRIGGER added AFTER INSERT ON kept WHEN NEW.kind IN ('lesson', 'sample') BEGIN 
    INSERT INTO topics (class_id, kind, topic, saved)
    SELECT class_id, NEW.kind, NEW.topic, NEW.saved FROM students WHERE id = NEW.student
    ON CONFLICT (class_id, topic) DO UPDATE SET changes = changes + 1, saved = excluded.saved;
 END;
CREATE TRIGGER changed AFTER UPDATE ON kept WHEN NEW.kind IN ('lesson', 'sample') BEGIN 
    INSERT INTO topics (class_id, kind, topic, saved)
    SELECT class_id, NEW.kind, NEW.topic, NEW.saved FROM students WHERE id = NEW.student
    ON CONFLICT (class_id, topic) DO UPDATE SET changes = changes + 1, saved = excluded.saved;

        UPDATE topics SET changes = changes + 1 WHERE OLD.topic != NEW.topic AND topic = OLD.topic;
    END;
CREATE TRIGGER outlined AFTER UPDATE ON outlines BEGIN
        UPDATE topics SET changes = changes + 1 WHERE topic = NEW.topic;
    END;
CREATE TRIGGER enrolled AFTER UPDATE ON students BEGIN
        UPDATE topics SET changes = changes + 1 WHERE class_id = NEW.class_id;
    END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('students',1);
COMMIT;
PRAGMA user_version = 2;
