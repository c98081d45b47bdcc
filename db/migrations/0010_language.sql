CREATE TABLE `wordings` (
	`language` text NOT NULL,
	`message` text NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`language`, `message`)
);
--> statement-breakpoint
ALTER TABLE `pages` ADD `language` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `posts` ADD `language` text DEFAULT '' NOT NULL;