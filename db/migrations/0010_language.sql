ALTER TABLE `pages` ADD `language` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `posts` ADD `language` text DEFAULT '' NOT NULL;