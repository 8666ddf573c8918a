"""Online games between two people. The server stores the record and checks every move."""
