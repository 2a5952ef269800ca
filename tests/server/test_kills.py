from tests.kills import FLAGS, Trial
from tests.servers import running_server


async def test_after_each_kill_every_table_has_all_that_any_phone_saw(tmp_path, http):
    with running_server(tmp_path, *FLAGS) as server:
        trial = Trial(server, http, tables=6, seed=1)
        for _ in range(3):
            await trial.kill_and_restart()
        await trial.finish()
    assert trial.counts["reconnections"] >= 6
    assert trial.counts["games"] >= 6
    assert "Traceback" not in server.log.read_text()
