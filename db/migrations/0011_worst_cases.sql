CREATE INDEX `posts_language` ON `posts` (`language`);--> statement-breakpoint
CREATE INDEX `campaign_recipients_email` ON `campaign_recipients` (`email`);--> statement-breakpoint
CREATE INDEX `outbox_recipient` ON `outbox` (`recipient`);--> statement-breakpoint
CREATE INDEX `outbox_reply_to` ON `outbox` (`reply_to`);--> statement-breakpoint
CREATE INDEX `outbox_status` ON `outbox` (`status`);--> statement-breakpoint
CREATE INDEX `trash_rows_email` ON `trash_rows` (`table_name`,data ->> 'email');--> statement-breakpoint
-- Reads the words out of the search index, and stores nothing itself.
CREATE VIRTUAL TABLE `post_words` USING fts5vocab(post_search, instance);
