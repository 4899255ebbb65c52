openapi: 3.0.3
info:
  title: Skunkline API
  version: '1'
  description: 'Run a cribbage event from a program: players, draws, scores and standings.'
paths:
  /api/v1/entries/{entry_id}/totals/:
    put:
      operationId: entries_totals_update
      description: Type in a paper card's totals. They stand in place of that entry's
        games.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          minimum: 1
        description: 'Default: the latest stage that has been drawn.'
      tags:
      - entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Totals'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Warning'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: entries_totals_destroy
      description: Clear the typed totals, so that the entry's games count again.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          minimum: 1
        description: 'Default: the latest stage that has been drawn.'
      tags:
      - entries
      security:
      - key: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/entries/{entry_id}/withdraw/:
    post:
      operationId: entries_withdraw_create
      description: Withdraw an entry. Games already played stand.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - entries
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/:
    get:
      operationId: events_list
      description: 'List events, newest first: a director''s own club''s, or else
        the whole site''s.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEventList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_create
      description: Set up an event.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEvent'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/:
    get:
      operationId: events_retrieve
      description: Read an event and its rules.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: events_destroy
      description: Delete an event that has no results, or one that was imported.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - key: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/draw/:
    post:
      operationId: events_draw_create
      description: Draw what is next. 409 while results are missing.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Draw'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/entries/:
    get:
      operationId: events_entries_list
      description: List the entries.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_entries_create
      description: Enter a player. If the seats are drawn but no result is in, they
        are drawn again.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntry'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/finish/:
    post:
      operationId: events_finish_create
      description: Make the standings final. 409, naming them, while tables are still
        out.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/fixed-seats/:
    put:
      operationId: events_fixed_seats_update
      description: Say who keeps their seat all night. Everyone who is not listed
        moves.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FixedSeats'
        required: true
      security:
      - key: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/history/:
    get:
      operationId: events_history_list
      description: List every change, newest first. Directors only.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHistoryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/matches/:
    get:
      operationId: events_matches_list
      description: List an event's matches, by stage, round and table.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: round
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - ready
          - done
          type: string
          x-spec-enum-id: 0791b50c67f6f691
          minLength: 1
        description: |-
          * `waiting` - waiting
          * `ready` - ready
          * `done` - done
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/reopen/:
    post:
      operationId: events_reopen_create
      description: Reopen a finished event.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/standings/:
    get:
      operationId: events_standings_retrieve
      description: The whole table. Send the `ETag` back as `If-None-Match` to poll
        cheaply.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          minimum: 1
        description: 'Default: the latest stage that has been drawn.'
      tags:
      - events
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
          description: ''
        '304':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/ties/:
    post:
      operationId: events_ties_create
      description: Record the order that a deciding game or a draw of lots gave to
        level entries.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: stage
        schema:
          type: integer
          minimum: 1
        description: 'Default: the latest stage that has been drawn.'
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Tie'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/imports/:
    post:
      operationId: imports_create
      description: Make a finished event from a sheet, adding unknown players. All
        of it, or nothing.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Import'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/:
    get:
      operationId: matches_retrieve
      description: Read a match.
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/call-off/:
    post:
      operationId: matches_call_off_create
      description: Call a match off. It counts for nobody, and the event can finish
        without it.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Change'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/clear/:
    post:
      operationId: matches_clear_create
      description: Take a result back, so that the match waits to be played.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Change'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/forfeit/:
    post:
      operationId: matches_forfeit_create
      description: Record that one side forfeits.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Forfeit'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/games/{number}/:
    get:
      operationId: matches_games_retrieve
      description: Read a game. The next one to be played reads as `open`.
      parameters:
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    put:
      operationId: matches_games_update
      description: Report a score as one of its players, or set or correct it as the
        director.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Score'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/players/:
    get:
      operationId: players_list
      description: List the roster, by name.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
          default: ''
          minLength: 1
        description: Part of a name or a member number.
      tags:
      - players
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: players_create
      description: Add a player. Two may share a name, but not a member number.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Player'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/players/{player_id}/:
    get:
      operationId: players_retrieve
      description: Read a player.
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      tags:
      - players
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    patch:
      operationId: players_partial_update
      description: Edit or retire a player.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayer'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/players/{player_id}/link/:
    get:
      operationId: players_link_retrieve
      description: A player's lasting link, and the key in it.
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      tags:
      - players
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: players_link_destroy
      description: Revoke the link. Asking for it again makes a new one.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      tags:
      - players
      security:
      - key: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
components:
  schemas:
    Change:
      type: object
      properties:
        reason:
          type: string
          default: ''
          description: Needed to change a result that already stands.
          maxLength: 500
        version:
          type: string
          nullable: true
          description: The game's, as last read. A stale one is 409.
    Draw:
      type: object
      properties:
        redo:
          type: boolean
          default: false
          description: Replace a draw that has no results yet.
    Entry:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
          readOnly: true
        players:
          type: array
          items:
            type: integer
        keeps_seat:
          type: boolean
        seat:
          type: integer
          nullable: true
        withdrawn:
          type: boolean
      required:
      - id
      - keeps_seat
      - name
      - players
      - seat
      - withdrawn
    Error:
      type: object
      properties:
        code:
          type: string
          description: Names the cause, for a program.
        detail:
          type: string
          description: A sentence for a person.
        fields:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
    Event:
      type: object
      properties:
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
        club:
          type: string
        date:
          type: string
          format: date
        finished:
          type: boolean
        reporting:
          enum:
          - trust
          - confirm
          - director
          type: string
          description: |-
            * `trust` - trust
            * `confirm` - confirm
            * `director` - director
          x-spec-enum-id: a9e685c0d80a51ab
        variant:
          type: string
        scheme:
          oneOf:
          - type: string
            enum:
            - traditional
            - doubling
            - acc
            - wins
          - type: object
            properties:
              win:
                type: integer
              skunk:
                type: integer
              double_skunk:
                type: integer
            required:
            - win
            - skunk
            - double_skunk
        muggins:
          type: boolean
        target:
          type: integer
        skunk_line:
          type: integer
        double_skunk_line:
          type: integer
        forfeit_spread:
          type: integer
        stages:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
      required:
      - club
      - date
      - double_skunk_line
      - finished
      - forfeit_spread
      - muggins
      - name
      - reporting
      - scheme
      - skunk_line
      - slug
      - stages
      - target
      - variant
    FixedSeat:
      type: object
      properties:
        entry:
          type: integer
        seat:
          type: integer
          maximum: 5000
          minimum: 1
          nullable: true
          description: 'Default: the draw chooses one.'
      required:
      - entry
    FixedSeats:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/FixedSeat'
      required:
      - seats
    Forfeit:
      type: object
      properties:
        reason:
          type: string
          default: ''
          description: Needed to change a result that already stands.
          maxLength: 500
        version:
          type: string
          nullable: true
          description: The game's, as last read. A stale one is 409.
        side:
          type: integer
          description: The side that forfeits.
      required:
      - side
    Game:
      type: object
      properties:
        number:
          type: integer
        status:
          enum:
          - open
          - reported
          - disputed
          - confirmed
          - void
          type: string
          description: |-
            * `open` - open
            * `reported` - reported
            * `disputed` - disputed
            * `confirmed` - confirmed
            * `void` - void
          x-spec-enum-id: 1dc282e489f4b1d3
        scores:
          type: array
          items:
            type: integer
          nullable: true
        credits:
          type: array
          items:
            type: integer
          nullable: true
          readOnly: true
          description: Null until the game is confirmed.
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        version:
          type: string
        next_seq:
          type: integer
          readOnly: true
          description: The number of the next move.
      required:
      - credits
      - next_seq
      - number
      - reports
      - scores
      - status
      - version
    History:
      type: object
      properties:
        id:
          type: integer
        at:
          type: string
          format: date-time
        who:
          type: string
        what:
          type: string
        before:
          type: string
        after:
          type: string
        why:
          type: string
      required:
      - after
      - at
      - before
      - id
      - what
      - who
      - why
    Import:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        sheet:
          type: string
          description: Games or card totals, as CSV.
          maxLength: 10485760
        date:
          type: string
          format: date
        scheme:
          oneOf:
          - type: string
            enum:
            - traditional
            - doubling
            - acc
            - wins
          - type: object
            properties:
              win:
                type: integer
              skunk:
                type: integer
              double_skunk:
                type: integer
            required:
            - win
            - skunk
            - double_skunk
          description: 'Default: the club''s.'
        force:
          type: boolean
          default: false
          description: Accept impossible cards.
      required:
      - name
      - sheet
    Imported:
      type: object
      properties:
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        warnings:
          type: array
          items:
            type: string
      required:
      - slug
      - warnings
    Link:
      type: object
      properties:
        url:
          type: string
          format: uri
        key:
          type: string
      required:
      - key
      - url
    Match:
      type: object
      properties:
        id:
          type: integer
        stage:
          type: integer
        bracket:
          type: string
        round:
          type: integer
        table:
          type: integer
          nullable: true
        status:
          enum:
          - waiting
          - ready
          - done
          type: string
          description: |-
            * `waiting` - waiting
            * `ready` - ready
            * `done` - done
          x-spec-enum-id: 0791b50c67f6f691
          readOnly: true
        outcome:
          enum:
          - played
          - bye
          - forfeit
          - double_forfeit
          - void
          - null
          type: string
          description: |-
            * `played` - played
            * `bye` - bye
            * `forfeit` - forfeit
            * `double_forfeit` - double_forfeit
            * `void` - void
          x-spec-enum-id: d2efa3971632505a
          nullable: true
          readOnly: true
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          readOnly: true
        winner:
          type: integer
          nullable: true
        winning_side:
          type: integer
          nullable: true
      required:
      - bracket
      - games
      - id
      - outcome
      - round
      - sides
      - stage
      - status
      - table
      - winner
      - winning_side
    NewEntry:
      type: object
      properties:
        players:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 2
        seed:
          type: integer
          maximum: 1000000
          minimum: 1
          nullable: true
      required:
      - players
    NewEvent:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        date:
          type: string
          format: date
          description: 'Default: today, at the club.'
        stages:
          type: array
          items:
            $ref: '#/components/schemas/NewStage'
          maxItems: 1
          minItems: 1
        reporting:
          enum:
          - trust
          - confirm
          - director
          type: string
          description: |-
            * `trust` - trust
            * `confirm` - confirm
            * `director` - director
          x-spec-enum-id: a9e685c0d80a51ab
          default: trust
        variant:
          enum:
          - standard
          - five_card
          - lowball
          type: string
          description: |-
            * `standard` - standard
            * `five_card` - five_card
            * `lowball` - lowball
          x-spec-enum-id: 2c4aff721d47153a
          default: standard
        scheme:
          oneOf:
          - type: string
            enum:
            - traditional
            - doubling
            - acc
            - wins
          - type: object
            properties:
              win:
                type: integer
              skunk:
                type: integer
              double_skunk:
                type: integer
            required:
            - win
            - skunk
            - double_skunk
          description: 'Default: the club''s.'
        muggins:
          type: boolean
        target:
          enum:
          - 121
          - 61
          type: integer
          description: |-
            * `121` - 121
            * `61` - 61
          x-spec-enum-id: 6c160d49bba71eb0
        skunk_line:
          type: integer
        double_skunk_line:
          type: integer
          description: 0 for none.
        forfeit_spread:
          type: integer
          description: 'Default: 10.'
      required:
      - name
      - stages
    NewStage:
      type: object
      properties:
        format:
          enum:
          - rotation
          - round_robin
          type: string
          description: |-
            * `rotation` - rotation
            * `round_robin` - round_robin
          x-spec-enum-id: 17f8198a6fcf1b46
        games:
          type: integer
          description: 'In a rotation. Default: 9.'
        scheme:
          oneOf:
          - type: string
            enum:
            - traditional
            - doubling
            - acc
            - wins
          - type: object
            properties:
              win:
                type: integer
              skunk:
                type: integer
              double_skunk:
                type: integer
            required:
            - win
            - skunk
            - double_skunk
          description: 'Default: the event''s.'
        award_byes:
          type: boolean
          default: false
          description: In an odd rotation, a sit-out wins a bye and makes nothing
            up.
        tie_breaks:
          type: array
          items:
            enum:
            - points
            - wins
            - spread
            - plus
            - head_to_head
            - skunks
            - minus
            - pegged
            type: string
            description: |-
              * `points` - points
              * `wins` - wins
              * `spread` - spread
              * `plus` - plus
              * `head_to_head` - head_to_head
              * `skunks` - skunks
              * `minus` - minus
              * `pegged` - pegged
            x-spec-enum-id: a31f3f3bbe1239ec
          default:
          - points
          - wins
          - spread
          - plus
          - head_to_head
        cut:
          oneOf:
          - type: integer
          - type: string
            enum:
            - quarter
          nullable: true
          description: Where the qualifying line is drawn.
      required:
      - format
    PaginatedEntryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
    PaginatedEventList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
    PaginatedHistoryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/History'
    PaginatedMatchList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
    PaginatedPlayerList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PatchedPlayer:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 80
        member_number:
          type: string
          maxLength: 20
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        keeps_seat:
          type: boolean
        retired:
          type: boolean
    Player:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 80
        member_number:
          type: string
          maxLength: 20
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        keeps_seat:
          type: boolean
        retired:
          type: boolean
      required:
      - id
      - name
    Report:
      type: object
      properties:
        side:
          type: integer
          nullable: true
          description: Null for the director.
        scores:
          type: array
          items:
            type: integer
      required:
      - scores
      - side
    Score:
      type: object
      properties:
        reason:
          type: string
          default: ''
          description: Needed to change a result that already stands.
          maxLength: 500
        version:
          type: string
          nullable: true
          description: The game's, as last read. A stale one is 409.
        scores:
          type: array
          items:
            type: integer
          description: In the order of the sides.
          maxItems: 3
        void_later:
          type: boolean
          default: false
          description: Agree to void the later games that this result undoes.
      required:
      - scores
    Side:
      type: object
      properties:
        entry:
          type: integer
          nullable: true
        name:
          type: string
        counts:
          type: boolean
          description: False in a player's extra game.
        seat:
          type: integer
          nullable: true
      required:
      - counts
      - entry
      - name
      - seat
    Stage:
      type: object
      properties:
        number:
          type: integer
        format:
          enum:
          - rotation
          - round_robin
          - recorded
          type: string
          description: |-
            * `rotation` - rotation
            * `round_robin` - round_robin
            * `recorded` - recorded
          x-spec-enum-id: ef83a103a03ccd62
        games:
          type: integer
          nullable: true
        scheme:
          oneOf:
          - type: string
            enum:
            - traditional
            - doubling
            - acc
            - wins
          - type: object
            properties:
              win:
                type: integer
              skunk:
                type: integer
              double_skunk:
                type: integer
            required:
            - win
            - skunk
            - double_skunk
        award_byes:
          type: boolean
        tie_breaks:
          type: array
          items:
            type: string
        cut:
          oneOf:
          - type: integer
          - type: string
            enum:
            - quarter
          nullable: true
        drawn:
          type: boolean
      required:
      - award_byes
      - cut
      - drawn
      - format
      - games
      - number
      - scheme
      - tie_breaks
    Standings:
      type: object
      properties:
        results:
          type: array
          items:
            type: object
            description: A figure is null when the card was typed in as totals that
              do not give it.
            properties:
              rank:
                type: integer
              entry:
                type: integer
              name:
                type: string
              played:
                type: integer
                nullable: true
              wins:
                type: integer
              points:
                type: integer
              spread:
                type: integer
              plus:
                type: integer
                nullable: true
              skunks:
                type: integer
                nullable: true
              double_skunks:
                type: integer
                nullable: true
              ahead_on:
                type: string
                nullable: true
              qualifies:
                type: boolean
            required:
            - ahead_on
            - double_skunks
            - entry
            - name
            - played
            - plus
            - points
            - qualifies
            - rank
            - skunks
            - spread
            - wins
          readOnly: true
      required:
      - results
    Tie:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          description: All who share the place, best first.
        method:
          enum:
          - deciding_game
          - lots
          type: string
          description: |-
            * `deciding_game` - deciding_game
            * `lots` - lots
          x-spec-enum-id: 8683410d421e1d6c
      required:
      - entries
      - method
    Totals:
      type: object
      properties:
        points:
          type: integer
        wins:
          type: integer
        spread:
          type: integer
        plus:
          type: integer
          nullable: true
        played:
          type: integer
          nullable: true
        force:
          type: boolean
          default: false
          description: Accept an impossible card.
      required:
      - points
      - spread
      - wins
    Warning:
      type: object
      properties:
        warning:
          type: string
          nullable: true
          description: 'Once every card is in: that the spreads do not cancel out.'
      required:
      - warning
  securitySchemes:
    key:
      type: apiKey
      in: header
      name: Authorization
      description: '`Token <token>` for a director, or `Player <key>` for a player.
        Events can be read without either.'
