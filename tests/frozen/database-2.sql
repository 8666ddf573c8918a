BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE finished_games (
	room TEXT NOT NULL,
	round INTEGER NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (room, round),
	FOREIGN KEY(room) REFERENCES rooms (id)
);
INSERT INTO "finished_games" VALUES('8a4398d62453ffdbf3c65fdbcdfcc4d7',1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["0301", "1111", "2021", "1202", "0132", "0321", "0331", "2033"], ["3010", "1111", "1310", "2012", "0231", "3012", "1213", "2321"]]}, "moves": ["0301@a1", "3010@b1", "1111@c1", "1111@d1", "2021@a2", "1310@b2", "1202@c2", "2012@d2", "0132@a3", "0231@b3", "0321@c3", "3012@d3", "0331@a4", "1213@b4", "2033@c4", "2321@d4"]}');
INSERT INTO "finished_games" VALUES('806ca421a596528b8d060ff55fe84588',1,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["pikeman", "ballista", "ram", "swordsman", "tower", "archer", "catapult", "crossbowman", "guard", "berserker", "slinger", "lancer", "knight"], ["ram", "catapult", "lancer", "slinger", "crossbowman", "archer", "guard", "ballista", "tower", "swordsman", "berserker", "knight"]]}, "moves": ["pikeman@a1:N", "ram@b1:N", "ballista@c1:N"], "resigned": 1}');
INSERT INTO "finished_games" VALUES('781146f62d879ec78adf8a646a18b1df',1,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["pikeman", "slinger", "ballista", "axeman", "swordsman", "catapult", "berserker", "lancer", "tower", "guard", "archer", "ram", "crossbowman"], ["crossbowman", "catapult", "berserker", "tower", "axeman", "ram", "slinger", "archer", "pikeman", "lancer", "swordsman", "ballista"]]}, "moves": ["pikeman@a1:N"], "resigned": 0}');
CREATE TABLE rooms (
	id TEXT NOT NULL,
	version INTEGER NOT NULL,
	round INTEGER NOT NULL,
	record TEXT NOT NULL,
	host_seat INTEGER NOT NULL,
	invitation_digest TEXT NOT NULL,
	host_digest TEXT NOT NULL,
	guest_digest TEXT,
	host_name TEXT NOT NULL,
	guest_name TEXT NOT NULL,
	rematch_by INTEGER,
	changed_at BIGINT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('7adb39580bedad3b7e182477a5f3bf4c',1,1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["2002", "2011", "1202", "0032", "1131", "1302", "2311", "2231"], ["2110", "1003", "1121", "0221", "3012", "1212", "2221", "3212"]]}, "moves": []}',0,'683a21604f5d52769f7bee3c016ffbab6d15c5af385d797f208fdc0b9661017b','21d0513fcbfee9719b0192850b1a936fbe1cd1996dcb8a5438c94d39862b98e7',NULL,'Zoë 👩‍🎨','',NULL,1798886172);
INSERT INTO "rooms" VALUES('8a4398d62453ffdbf3c65fdbcdfcc4d7',20,1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["0301", "1111", "2021", "1202", "0132", "0321", "0331", "2033"], ["3010", "1111", "1310", "2012", "0231", "3012", "1213", "2321"]]}, "moves": ["0301@a1", "3010@b1", "1111@c1", "1111@d1", "2021@a2", "1310@b2", "1202@c2", "2012@d2", "0132@a3", "0231@b3", "0321@c3", "3012@d3", "0331@a4", "1213@b4", "2033@c4", "2321@d4"]}',1,'d53d5e3345523ad87249fe35036e62829271b5dd4545f9b80b557fadd96c991d','b5d7dcf0acf960de0c66b2269f0dc0e57f4e4a176726d2e1965eb548e63c8b75','3c04d87ff2d3900832e1c02a6edf84ce501b9a64d106ca25b4a80af8a2fd1dfc','Host','O''Guest',3,1798886172);
INSERT INTO "rooms" VALUES('806ca421a596528b8d060ff55fe84588',9,2,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["slinger", "catapult", "axeman", "ballista", "berserker", "pikeman", "knight", "archer", "guard", "lancer", "ram", "tower", "swordsman"], ["catapult", "berserker", "slinger", "swordsman", "lancer", "ram", "archer", "knight", "guard", "axeman", "tower", "pikeman"]]}, "moves": ["slinger@a1:N"]}',1,'26c5bde32b3edc4a68dc56ce92f43dc3b49b0bce943c5e92541ddf7a02cb17a0','dd210d15a2613957d00fa51fdcb751d4e3e1758835617a5997f4148723270057','834088dd307295bb5ff9e9c277d0e8e57db03c4149f1f11b42cde81f7dfc0918','Host','O''Guest',NULL,1798886172);
INSERT INTO "rooms" VALUES('b341db3ea3388c19a88f0ace0a421b05',5,1,'{"format": 2, "game": "coterie", "variant": "classic", "rules": {"bonus": 5}, "deal": {"hands": [["2002", "0031", "2120", "0113", "0321", "1311", "2113", "3212"], ["1120", "1210", "3110", "0230", "1113", "1212", "2311", "1223"]]}, "moves": ["2002@a1", "1120@b1", "0031@c1"]}',1,'8df9c653e9f385056a18dbe44a8662a7d6b1d99cc412c9e8fc55486cc2d36997','f4585ccc8a5012c6e4a327a7345610615cfe19d5b1d51869dada5b3f7a7de02b','587d7da1e4eee08d4e544203a51c1442e8c998709e17249ef9758ac6cffc4897','Host','O''Guest',NULL,1798886173);
INSERT INTO "rooms" VALUES('781146f62d879ec78adf8a646a18b1df',5,1,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["pikeman", "slinger", "ballista", "axeman", "swordsman", "catapult", "berserker", "lancer", "tower", "guard", "archer", "ram", "crossbowman"], ["crossbowman", "catapult", "berserker", "tower", "axeman", "ram", "slinger", "archer", "pikeman", "lancer", "swordsman", "ballista"]]}, "moves": ["pikeman@a1:N"], "resigned": 0}',0,'fa0a1d47418d67bd46396a6353c45498e51890af6c25b10547cb3e7ece7fda8a','3bd556ea81f363ffb16fafd4c2e73281e058652adc85ca3d90796bd1a78e1158','2a554c0af5100c6fd6aaebfd32bd3be47e7d6d8481fb897dcb2ddc86ffd40611','Host','O''Guest',1,1798886173);
COMMIT;
