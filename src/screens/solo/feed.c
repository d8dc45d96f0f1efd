#include "feed.h"

/* The game matters more than its audience, so a failure is passed over. */
void feed_open(Feed *feed, const Arcade *arcade, const Request *request)
{
    Error ignored;
    feed->connection = connection_new(&arcade->places, arcade->settings.name, true);
    if (connection_broadcast(feed->connection, request->game, request->setup.mode, &ignored))
        term_watch(feed->connection->socket);
    else
        feed_close(feed);
}

void feed_close(Feed *feed)
{
    if (feed->connection)
        connection_free(feed->connection);
    feed->connection = NULL;
    term_watch(-1);
}

int feed_watchers(const Feed *feed)
{
    return feed->connection ? room_watchers(&feed->connection->replica.room) : 0;
}

void feed_read(Feed *feed, Play *play)
{
    int before = feed_watchers(feed);
    connection_read(feed->connection);
    if (feed->connection->socket < 0)
        feed_close(feed);
    play->stale |= feed_watchers(feed) != before;
}

void feed_tick(Feed *feed, Lag lag)
{
    if (feed_watchers(feed) && !feed->jumped)
        replica_feed_tick(&feed->connection->replica, lag);
}

/* A relay that has fallen behind gets nothing more until it has caught up. */
void feed_send(Feed *feed, const Match *match)
{
    if (!feed_watchers(feed))
        return;
    Replica *replica = &feed->connection->replica;
    connection_flush(feed->connection);
    if (feed->jumped && !replica->out.size) {
        replica_feed_match(replica, match, feed->round);
        connection_flush(feed->connection);
        feed->jumped = false;
    }
    feed->jumped |= replica->out.size > 0;
    if (feed->connection->socket < 0)
        feed_close(feed);
}
