BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE finished_games (
	room TEXT NOT NULL,
	round INTEGER NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (room, round),
	FOREIGN KEY(room) REFERENCES rooms (id)
);
INSERT INTO "finished_games" VALUES('022b35cd04d77c032cc36ce03738bf19',1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["1030", "1120", "2012", "3101", "2112", "3102", "0223", "2222"], ["0211", "1102", "3020", "2111", "1320", "3111", "2320", "2033"]]}, "moves": ["1030@a1", "0211@b1"], "resigned": 0}');
CREATE TABLE push_keys (
	id INTEGER NOT NULL,
	private_key TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "push_keys" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgwMD2fEGxoSamGb+y
d4z4Fz7cfxhosJixnG2rSvyWNVyhRANCAARpHwXA3lbSEJJpx6RyoqXFT1r0Zq01
PWjiOzBD3ZnLrzkdkxW/DSfMj9pVgv5XUHTE9sBRa+nHCQX4YDh8Hr7W
-----END PRIVATE KEY-----
');
CREATE TABLE push_subscriptions (
	room TEXT NOT NULL,
	person INTEGER NOT NULL,
	endpoint TEXT NOT NULL,
	p256dh TEXT NOT NULL,
	auth TEXT NOT NULL,
	site TEXT NOT NULL,
	added_at BIGINT NOT NULL,
	PRIMARY KEY (room, person, endpoint)
);
INSERT INTO "push_subscriptions" VALUES('40480383f85377ee3891237410bb61db',0,'http://127.0.0.1:40499/send/0','BKE1FJfw6Pb180pVqOieqfp-m9boHLR2lI7MSiu_SYYOr2GKC7TP3QMF5kHbmzaraujfbAwI8cjL0pOzOWljZS0','nzzNWIF8OIcRiWJ8vIxeMw','games.example',1798886176945827);
INSERT INTO "push_subscriptions" VALUES('ab1b4a3f635f61b29c87aa8778a02890',1,'http://127.0.0.1:40499/send/0','BKE1FJfw6Pb180pVqOieqfp-m9boHLR2lI7MSiu_SYYOr2GKC7TP3QMF5kHbmzaraujfbAwI8cjL0pOzOWljZS0','nzzNWIF8OIcRiWJ8vIxeMw','games.example',1798886176945827);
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
	changed_at BIGINT NOT NULL, take_back_by INTEGER, take_backs INTEGER DEFAULT '0' NOT NULL, called_off_by INTEGER,
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('40480383f85377ee3891237410bb61db',1,1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["2110", "2110", "1211", "1121", "1302", "3300", "3112", "3203"], ["0031", "1210", "1202", "1211", "2022", "1212", "1231", "3122"]]}, "moves": []}',0,'ecf2fa9de47fa57e18dad0fa042c12ca00b28bc08c512331bd8b287a3f5904e5','fdfc809775062229a7d48962e81369d70e4adf00259051c6c01ddf41771b015f',NULL,'Zoë 👩‍🎨','',NULL,1798886176,NULL,0,NULL);
INSERT INTO "rooms" VALUES('ab1b4a3f635f61b29c87aa8778a02890',8,1,'{"format": 1, "game": "bulwark", "variant": "classic", "deal": {"decks": [["swordsman", "catapult", "lancer", "knight", "pikeman", "archer", "ram", "tower", "ballista", "axeman", "slinger", "crossbowman", "guard"], ["lancer", "tower", "axeman", "crossbowman", "slinger", "swordsman", "catapult", "knight", "ballista", "archer", "guard", "ram"]]}, "moves": ["swordsman@a1:N", "lancer@b1:N"]}',1,'29c707ab9b9327b09e4755092b46f01817e7fb45ccb56c074b330dca9ff7abf1','893ef77949761453c7b76be8de9124e6467be71585ed8049f8225df7a6598850','f23fd9324a236b05399bca2bcd142fec06b7279daf72a57f11529d34e0d08487','Host','O''Guest',NULL,1798886176,0,1,NULL);
INSERT INTO "rooms" VALUES('2604146422402643e30b579e0e9bdf44',5,1,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["2101", "1030", "2210", "1130", "1320", "2220", "1123", "0332"], ["2011", "1210", "0221", "1211", "0222", "2220", "1132", "2213"]]}, "moves": ["2101@a1"]}',1,'5a243a72f63a7f1110c2737af9ab324da2287c0333d3761116245c3d6fe19de9','876bdf34289e914d4f50235deedd7bb808fb80832052dcf2891c30a52943eccd','cb24788da4fcb896d5b43200d416b6be693ad521f78d048904f993d7f1084da7','Host','O''Guest',NULL,1798886176,3,0,NULL);
INSERT INTO "rooms" VALUES('022b35cd04d77c032cc36ce03738bf19',8,2,'{"format": 1, "game": "coterie", "variant": "classic", "deal": {"hands": [["0220", "1120", "2021", "2111", "2112", "2121", "1312", "1232"], ["1201", "2011", "1211", "1121", "2121", "1023", "1033", "2312"]]}, "moves": []}',1,'62efd572da850645d82619ea2b0a701146b6c052969db63c3b7dfce17a4702ae','3c6b5eda2830c5755a1f5a96cf394a204aa6b4eca99182351de13c7b65b5bf42','55bb52fb578fe0cfab50b4953310f8d5f63a8e87ca4aa2a842cbbac27f14037e','Host','O''Guest',NULL,1798886176,NULL,0,0);
CREATE INDEX ix_push_subscriptions_endpoint ON push_subscriptions (endpoint);
COMMIT;
