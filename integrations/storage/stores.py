"""The core's stores, on one database."""

from core.ports import Clock
from core.stores import Stores
from integrations.storage.alerts import SqlAlerts
from integrations.storage.changes import SqlChanges
from integrations.storage.database import Database
from integrations.storage.deadlines import SqlDeadlines
from integrations.storage.experience import SqlExperience
from integrations.storage.history import SqlHistory
from integrations.storage.messages import SqlMessages
from integrations.storage.reports import SqlReports
from integrations.storage.threads import SqlThreads


def sql_stores(database: Database, clock: Clock) -> Stores:
    return Stores(
        threads=SqlThreads(database, clock),
        messages=SqlMessages(database),
        reports=SqlReports(database, clock),
        history=SqlHistory(database),
        experience=SqlExperience(database, clock),
        alerts=SqlAlerts(database),
        changes=SqlChanges(database),
        deadlines=SqlDeadlines(database),
    )
