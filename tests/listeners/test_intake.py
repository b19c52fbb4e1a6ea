from imagespamd.listeners.intake import Intake, Message

MB = b"x" * 2**20


def test_large_messages_leave_room_for_small_ones():
    intake = Intake(8 * len(MB))
    with Message(intake) as large, Message(intake) as small:
        assert [large.add(MB) for _ in range(7)] == [b""] * 6 + [MB]
        assert small.add(MB) == b""
        assert (large.overloaded, small.overloaded, intake.bytes) == (True, False, 7 * len(MB))
    assert (intake.bytes, intake.messages) == (0, 0)


def test_a_message_never_resumes_after_a_hole():
    intake = Intake(10)
    message = Message(intake)
    assert [message.add(piece) for piece in (b"12345678", b"abc", b"z")] == [b"", b"abc", b"z"]
    assert (message.data, message.size) == (b"12345678", 12)
    message.close()
    message.close()
    assert (intake.bytes, intake.messages) == (0, 0)
