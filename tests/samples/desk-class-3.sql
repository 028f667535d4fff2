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
INSERT INTO "classes" VALUES(1,'4N9QZ','Class 4N9QZ','',0,1,'test','',1.79859659071902012821e+09,1.79859659093948125833e+09);
CREATE TABLE feedback (
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        topic TEXT NOT NULL, item TEXT NOT NULL, comment TEXT NOT NULL, mark INTEGER,
        PRIMARY KEY (student, topic, item)
    );
INSERT INTO "feedback" VALUES(1,'lesson 3 feae61cafeb6','discussion','Which <i>two</i>?',1);
CREATE TABLE kept (
        owner TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL,
        student INTEGER REFERENCES students ON DELETE CASCADE,
        text TEXT NOT NULL, saved REAL NOT NULL, revision INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (owner, kind, topic)
    );
INSERT INTO "kept" VALUES('student 1','lesson','lesson 3 feae61cafeb6',1,'{"format":3,"activity":"lesson","lesson":3,"setup":"{\"red\": [\"turtle\", \"hedgehog\", \"caterpillar\", \"rabbit\", \"turtle/hedgehog\", \"caterpillar/rabbit\"], \"yellow\": [\"turtle\", \"hedgehog\", \"caterpillar\", \"rabbit\", \"x\", \"back\"]}","seed":4059789600272266,"id":"8a5bd3708beb3806","name":"Lucky Fox","step":0,"answers":{"prediction":{"tries":[{"text":"1/2","right":false,"slip":"added-without-the-overlap"}]},"red":{"tries":[{"text":"12","right":true}]},"yellow":{"tries":[{"text":"35","right":false},{"text":"6","right":true}]},"either":{"tries":[{"text":"1/2","right":false,"slip":"added-without-the-overlap"},{"text":"1/97","right":false}]},"cells":{"hints":1,"shown":true}},"notes":{"discussion":"Two rolls count twice."},"wording":{"red":"Each square is one roll. In how many of the 36 does the red die show the Turtle?","yellow":"In how many of the 36 does the yellow die land with a Turtle showing?","either":"What is the chance that the Turtle can go forward: that red shows it, or yellow does, or both?","discussion":"Someone says: ‘A coin lands heads half the time, so in two tosses a head is certain.’ What has gone wrong?"},"marks":[],"rounds":{},"runs":{},"turned_to":["red","yellow","either","cells"],"skipped_ahead":false,"gathered":0,"asked":[],"drafts":{},"handed_in":false,"practice":{},"passed":{}}',1.79859659081520581241e+09,10);
INSERT INTO "kept" VALUES('student 1','lesson','practice 0 b4b8bf78e9ad',1,'{"format":3,"activity":"practice","lesson":0,"setup":"{}","seed":3431087110858953,"id":"61320f6242bd5786","name":"Lucky Fox","step":0,"answers":{},"notes":{},"wording":{},"marks":[],"rounds":{},"runs":{},"turned_to":[],"skipped_ahead":false,"gathered":0,"asked":[],"drafts":{},"handed_in":false,"practice":{"trees 1 928232524":{"tries":[{"text":"Right after Right: 3/8; Other after Right: 5/8; Right, then Right: 9/64","right":true,"option":"{\"aa\":\"3/8\",\"ab\":\"5/8\",\"=aa\":\"9/64\"}"}]},"trees 1 710614576":{"tries":[{"text":"Left after Left: 3/7; Other after Left: 4/7; Left, then Left: 9/49","right":true,"option":"{\"aa\":\"3/7\",\"ab\":\"4/7\",\"=aa\":\"9/49\"}"}]},"trees 1 655911561":{"tries":[{"text":"Right after Right: 2/5; Other after Right: 3/5; Right, then Right: 4/25","right":true,"option":"{\"aa\":\"2/5\",\"ab\":\"3/5\",\"=aa\":\"4/25\"}"}]},"trees 2 857187607":{"tries":[{"text":"Left after Left: 1/9; Other after Left: 8/9; Left after Other: 2/9; Other after Other: 7/9; Left, then Left: 1/45","right":true,"option":"{\"aa\":\"1/9\",\"ab\":\"8/9\",\"ba\":\"2/9\",\"bb\":\"7/9\",\"=aa\":\"1/45\"}"}]},"trees 2 757650475":{"tries":[{"text":"Left after Left: 2/8; Other after Left: 6/8; Left after Other: 3/8; Other after Other: 5/8; Left, then Left: 1/12","right":true,"option":"{\"aa\":\"2/8\",\"ab\":\"6/8\",\"ba\":\"3/8\",\"bb\":\"5/8\",\"=aa\":\"1/12\"}"}]},"trees 2 326134926":{"tries":[{"text":"Straight after Straight: 1/5; Other after Straight: 4/5; Straight after Other: 2/5; Other after Other: 3/5; Straight, then Straight: 1/15","right":true,"option":"{\"aa\":\"1/5\",\"ab\":\"4/5\",\"ba\":\"2/5\",\"bb\":\"3/5\",\"=aa\":\"1/15\"}"}]},"trees 3 598910614":{}},"passed":{"trees":2}}',1.79859659093470478051e+09,13);
INSERT INTO "kept" VALUES('student 1','lesson','test 0 2dfeac9258b8',1,'{"format":3,"activity":"test","lesson":0,"setup":"{\"skills\":[\"scale\"],\"questions\":4,\"variants\":1,\"seed\":1,\"level\":\"mixed\",\"held_back\":true,\"format\":1}","seed":1882285727540086,"id":"71816d4330b85507","name":"Lucky Fox","step":0,"answers":{},"notes":{},"wording":{},"marks":[],"rounds":{},"runs":{},"turned_to":[],"skipped_ahead":false,"gathered":0,"asked":[],"drafts":{"1":"{\"1\":\"unlikely\",\"2\":\"likely\",\"3\":\"unlikely\"}","2":"{\"1\":\"1/8\",\"2\":\"1/4\",\"3\":\"1/2\"}","3":"{\"1\":\"1/2\",\"2\":\"3/8\",\"3\":\"1/8\"}","4":"{\"1\":\"1/3\",\"2\":\"2/3\",\"3\":\"1\"}"},"handed_in":true,"practice":{},"passed":{}}',1.79859659101055073733e+09,6);
INSERT INTO "kept" VALUES('student 1','reply','poll 1',1,'1/4',1.79859659101545357705e+09,1);
CREATE TABLE notes (
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (class_id, name)
    );
INSERT INTO "notes" VALUES(1,'tests','[{"quiz":{"skills":["scale"],"questions":4,"variants":1,"seed":1,"level":"mixed","held_back":true,"format":1},"released":false}]');
INSERT INTO "notes" VALUES(1,'projected','{"quotes":[],"replies":false}');
INSERT INTO "notes" VALUES(1,'pace','{"address":"test","paused":true,"kept":false,"steps":[],"gathered":0,"step":null}');
INSERT INTO "notes" VALUES(1,'polls','[{"number":1,"kind":"number","text":"How likely?","options":[],"open":true}]');
CREATE TABLE outlines (topic TEXT PRIMARY KEY, text TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 1);
INSERT INTO "outlines" VALUES('lesson 3 feae61cafeb6','{"number":3,"title":"Can my Turtle go forward?","steps":["Predict","Play","Simulate","Work it out","Explain","Exit ticket"],"predictions":[{"name":"prediction","label":"Prediction","text":"You roll both dice. What is the chance that your Turtle can go forward?","answer":"4/9 ≈ 44.4%","value":0.4444444444444444,"options":{},"mistakes":{"added-without-the-overlap":["added without the overlap","1/2 = 50%"],"one-animal-in-four":["one animal in four","1/4 = 25%"],"used-only-red":["used only red","1/3 ≈ 33.3%"]},"right":"","lanes":{},"places":{}}],"questions":[{"name":"tally","label":"1","text":"On what fraction of the rolls could the Turtle go forward?","answer":"","value":null,"options":{},"mistakes":{},"right":"","lanes":{},"places":{}},{"name":"cells","label":"2","text":"Each face of the red die can come up with each face of the yellow die. How many equally likely rolls are there?","answer":"36","value":36.0,"options":{},"mistakes":{"added-the-faces":["added the faces","12"],"ignored-which-die":["ignored which die","21"]},"right":"","lanes":{},"places":{}},{"name":"estimate","label":"3","text":"A computer made 3,600 rolls, and the Turtle could go forward in 1,607. Of the 36 equally likely rolls, about how many do you think let it go? Give the nearest whole number.","answer":"16","value":16.0,"options":{},"mistakes":{"gave-the-percentage":["gave the percentage","45"]},"right":"","lanes":{},"places":{}},{"name":"red","label":"4","text":"Each square is one roll. In how many of the 36 does the red die show the Turtle?","answer":"12","value":12.0,"options":{},"mistakes":{"missed-a-pair-face":["missed a pair face","6"],"counted-faces":["counted faces","2"]},"right":"","lanes":{},"places":{}},{"name":"yellow","label":"5","text":"In how many of the 36 does the yellow die land with a Turtle showing?","answer":"6","value":6.0,"options":{},"mistakes":{"counted-every-x":["counted every X","12"],"counted-faces":["counted faces","1"]},"right":"","lanes":{},"places":{}},{"name":"shade","label":"6","text":"Shade every roll in which the Turtle can go forward.","answer":"16 squares shaded","value":null,"options":{},"mistakes":{"used-only-red":["used only red","12 squares shaded"],"took-or-for-and":["took “or” for “and”","2 squares shaded"],"missed-a-pair-face":["missed a pair face","11 squares shaded"],"left-the-overlap-out":["left the overlap out","14 squares shaded"],"counted-every-x":["counted every X","20 squares shaded"]},"right":"","lanes":{},"places":{}},{"name":"either","label":"7","text":"What is the chance that the Turtle can go forward: that red shows it, or yellow does, or both?","answer":"4/9 ≈ 44.4%","value":0.4444444444444444,"options":{},"mistakes":{"added-without-the-overlap":["added without the overlap","1/2 = 50%"],"left-the-overlap-out":["left the overlap out","7/18 ≈ 38.9%"],"multiplied":["multiplied","1/18 ≈ 5.6%"],"counted-the-twelve-faces":["counted the twelve faces","1/4 = 25%"]},"right":"","lanes":{},"places":{}},{"name":"both","label":"8","text":"What is the chance that both dice land with a Turtle showing? An X does not count.","answer":"1/18 ≈ 5.6%","value":0.05555555555555555,"options":{},"mistakes":{"counted-x":["counted X","1/9 ≈ 11.1%"],"took-and-for-or":["took “and” for “or”","4/9 ≈ 44.4%"],"added":["added","1/2 = 50%"]},"right":"","lanes":{},"places":{}},{"name":"stuck","label":"9","text":"What is the chance that the Turtle cannot go forward?","answer":"5/9 ≈ 55.6%","value":0.5555555555555556,"options":{},"mistakes":{"added-without-the-overlap":["added without the overlap","1/2 = 50%"],"gave-the-opposite":["gave the opposite","4/9 ≈ 44.4%"]},"right":"","lanes":{},"places":{}},{"name":"sixes","label":"10","text":"You roll two ordinary dice. What is the chance of at least one six?","answer":"11/36 ≈ 30.6%","value":0.3055555555555556,"options":{},"mistakes":{"added-without-the-overlap":["added without the overlap","1/3 ≈ 33.3%"],"left-the-overlap-out":["left the overlap out","5/18 ≈ 27.8%"],"multiplied":["multiplied","1/36 ≈ 2.8%"]},"right":"","lanes":{},"places":{}},{"name":"sports","label":"11","text":"In a class of 30, 18 play football and 12 play tennis. Of those, 5 play both. A student is picked at random. What is the chance that they play at least one of the two?","answer":"5/6 ≈ 83.3%","value":0.8333333333333334,"options":{},"mistakes":{"added-without-the-overlap":["added without the overlap","1"],"left-the-overlap-out":["left the overlap out","2/3 ≈ 66.7%"]},"right":"","lanes":{},"places":{}},{"name":"stretch","label":"Stretch","text":"You will have two more rolls of this lesson’s dice. What is the chance that the Turtle can go forward on at least one of them?","answer":"56/81 ≈ 69.1%","value":0.691358024691358,"options":{},"mistakes":{"added-without-the-overlap":["added without the overlap","8/9 ≈ 88.9%"],"multiplied":["multiplied","16/81 ≈ 19.8%"]},"right":"","lanes":{},"places":{}}],"tally":{"text":"Tallies at the table","subject":"share of “Turtle can go”","theory":0.4444444444444444,"is_mean":false,"outcome":"yes","left_out":""},"experiments":{"trials":{"forward-turtle":{"text":"Can the Turtle go forward?","subject":"share of “Yes”","theory":0.4444444444444444,"is_mean":false,"outcome":"yes","left_out":""}}},"prompts":{"reason":"Why do you think so?","trials":"What did the trials show? How does that compare with your prediction?","discussion":"Someone says: ‘A coin lands heads half the time, so in two tosses a head is certain.’ What has gone wrong?"},"gone":{},"new_ids":{},"address":"lesson/3","activity":"lesson","format":2}',1);
INSERT INTO "outlines" VALUES('practice 0 b4b8bf78e9ad','{"number":0,"title":"Practice","steps":[],"predictions":[],"questions":[],"tally":{"text":"","subject":"","theory":null,"is_mean":false,"outcome":"","left_out":""},"experiments":{},"prompts":{},"gone":{},"new_ids":{},"address":"practice","activity":"practice","format":2}',1);
INSERT INTO "outlines" VALUES('test 0 2dfeac9258b8','{"number":0,"title":"Test 5C1E","steps":[],"predictions":[],"questions":[{"name":"1","label":"1","text":"The probability scale (easy)","answer":"","value":null,"options":{},"mistakes":{},"right":"","lanes":{},"places":{}},{"name":"2","label":"2","text":"The probability scale (usual)","answer":"","value":null,"options":{},"mistakes":{},"right":"","lanes":{},"places":{}},{"name":"3","label":"3","text":"The probability scale (usual)","answer":"","value":null,"options":{},"mistakes":{},"right":"","lanes":{},"places":{}},{"name":"4","label":"4","text":"The probability scale (stretch)","answer":"","value":null,"options":{},"mistakes":{},"right":"","lanes":{},"places":{}}],"tally":{"text":"","subject":"","theory":null,"is_mean":false,"outcome":"","left_out":""},"experiments":{},"prompts":{},"gone":{},"new_ids":{},"address":"test","activity":"test","format":2}',1);
CREATE TABLE real_names (
        student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE, name TEXT NOT NULL
    );
INSERT INTO "real_names" VALUES(1,'=Real Name');
CREATE TABLE students (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        nickname TEXT NOT NULL, code TEXT NOT NULL UNIQUE, token TEXT NOT NULL UNIQUE, removed INTEGER NOT NULL DEFAULT 0, merged_into INTEGER,
        UNIQUE (class_id, nickname)
    );
INSERT INTO "students" VALUES(1,1,'Lucky Fox','9TT8TXFX','b3b5e65bd426394daf412bc08044d4c3',0,NULL);
INSERT INTO "students" VALUES(2,1,'Daring Badger','4V934CDT','07a15f5e4a92f58994e714be67add97f',0,NULL);
CREATE TABLE teachers (token TEXT PRIMARY KEY, until REAL NOT NULL);
CREATE TABLE topics (
        id INTEGER PRIMARY KEY, class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        kind TEXT NOT NULL, topic TEXT NOT NULL, saved REAL NOT NULL,
        changes INTEGER NOT NULL DEFAULT 0,
        UNIQUE (class_id, topic)
    );
INSERT INTO "topics" VALUES(1,1,'lesson','lesson 3 feae61cafeb6',1.79859659081520581241e+09,9);
INSERT INTO "topics" VALUES(2,1,'lesson','practice 0 b4b8bf78e9ad',1.79859659093470478051e+09,12);
INSERT INTO "topics" VALUES(3,1,'lesson','test 0 2dfeac9258b8',1.79859659101055073733e+09,5);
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
CREATE INDEX feedback_by_topic ON feedback (topic);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('students',2);
COMMIT;
PRAGMA user_version = 3;
