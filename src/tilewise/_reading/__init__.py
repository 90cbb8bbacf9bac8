"""What people give us: text, tables, dates, share text and chats. Nothing here knows a game."""
