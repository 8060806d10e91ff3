"""The Catacombs of Chronos: a maze whose doors all change after every move."""
