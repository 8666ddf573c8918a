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
INSERT INTO "finished_games" VALUES('33208409fec3b65ed408f48c2196a7f2',1,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["slinger", "tower", "ram", "swordsman", "guard", "axeman", "lancer", "pikeman", "catapult", "ballista", "crossbowman", "berserker", "archer"], ["slinger", "archer", "tower", "berserker", "ram", "lancer", "swordsman", "guard", "catapult", "pikeman", "ballista", "crossbowman"]]}, "moves": ["slinger@a1:N"], "resigned": 1}');
INSERT INTO "finished_games" VALUES('c89e99f661f9a98c27d6490ff9df12f7',1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["1111", "1210", "2012", "1121", "2112", "3111", "1132", "2123"], ["1102", "0220", "1220", "1103", "2121", "2022", "1213", "3122"]]}, "moves": ["1111@a1", "1102@b1", "1210@c1", "0220@d1", "2012@a2", "1220@b2", "1121@c2", "1103@d2", "2112@a3", "2121@b3", "3111@c3", "2022@d3", "1132@a4", "1213@b4", "2123@c4", "3122@d4"]}');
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
INSERT INTO "rooms" VALUES('dfcfa8c61ea92bff5522d24fb826f94f',1,1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["0301", "2200", "1112", "1121", "1311", "2211", "3301", "2123"], ["0211", "2101", "3101", "1130", "1311", "2112", "2230", "3221"]]}, "moves": []}',1,'4d5ce1a50dc4f6d41497e7f7471be3459b68e59b874e9fa4e1844fc57c564b50','cc954fa724292a14f4364e643ba6a24790d1320236ccf23c4ccc7638b5fd6ca6',NULL,'Host','',NULL,1798169079);
INSERT INTO "rooms" VALUES('33208409fec3b65ed408f48c2196a7f2',8,2,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["pikeman", "berserker", "ballista", "guard", "tower", "catapult", "ram", "knight", "archer", "crossbowman", "lancer", "axeman", "slinger"], ["axeman", "guard", "tower", "pikeman", "crossbowman", "slinger", "catapult", "knight", "archer", "lancer", "berserker", "ram"]]}, "moves": ["pikeman@a1:N", "axeman@b1:N"]}',0,'be0de14a5a079b8b51a6c7d582126365ad604ec302a50d5519592b48264f9211','db2b064d31c2aebdc14ce2b8a00ea6f570ef26c1108d65d8e039001a7aec6f3d','6969b1923a041131654704cb56b8f957846cf2808b5d9ab0618ca27ce66300e9','Host','Guest',NULL,1798169080);
INSERT INTO "rooms" VALUES('c89e99f661f9a98c27d6490ff9df12f7',19,1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["1111", "1210", "2012", "1121", "2112", "3111", "1132", "2123"], ["1102", "0220", "1220", "1103", "2121", "2022", "1213", "3122"]]}, "moves": ["1111@a1", "1102@b1", "1210@c1", "0220@d1", "2012@a2", "1220@b2", "1121@c2", "1103@d2", "2112@a3", "2121@b3", "3111@c3", "2022@d3", "1132@a4", "1213@b4", "2123@c4", "3122@d4"]}',0,'ce710a693500f1d7f2fe8fe3a019fbc18dada7b15cf02aaecb67216d96640479','c6ba7c5f5daa0bf8315b649379fa511b9bd8a221ea55f6b657f40fa0074bf768','4e0b3fb44002da441cae400932f74598303f63557200c5389f3e1da3ba553fa9','Host','Guest',0,1798169081);
COMMIT;
