openapi: 3.0.3
info:
  title: Skunkline API
  version: '1'
  description: 'Run a cribbage event from a program: players, draws, scores and standings.'
paths:
  /api/v1/count/:
    post:
      operationId: count_create
      description: Itemise a hand, a crib or a pegging sequence, and judge a claim.
        Open to all.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - count
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Check'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Checked'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/discards/:
    post:
      operationId: discards_create
      description: Rank every discard, best first. Open to all.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - discards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deal'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Options'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/entries/{entry_id}/needs/:
    get:
      operationId: entries_needs_retrieve
      description: How far a card is from qualifying, and from season points. 404
        if neither applies.
      parameters:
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
                $ref: '#/components/schemas/Needs'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/entries/{entry_id}/substitute/:
    post:
      operationId: entries_substitute_create
      description: Another player takes over an entry's card and its place in the
        draw.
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
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Substitute'
        required: true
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
          maximum: 1000
          minimum: 1
        description: 'Default: the latest stage that has been drawn.'
      tags:
      - entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Totals'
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
          maximum: 1000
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Withdrawal'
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
        all public ones.'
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
    patch:
      operationId: events_partial_update
      description: |-
        Change an event's listing, or the number of games or rounds still to come.

        Any other field is 400, unless it is sent as it stands.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
              $ref: '#/components/schemas/PatchedEventChange'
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
  /api/v1/events/{slug}/announcements/:
    get:
      operationId: events_announcements_list
      description: List what is being announced, which is one thing or nothing.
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
                $ref: '#/components/schemas/PaginatedAnnouncementList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_announcements_create
      description: Put an announcement on the TV and every phone, in place of any
        other.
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
              $ref: '#/components/schemas/Announcement'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: events_announcements_destroy
      description: Take the announcement down.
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
  /api/v1/events/{slug}/calls/:
    get:
      operationId: events_calls_list
      description: List the calls that are waiting, oldest first. Directors and scorers
        only.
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
                $ref: '#/components/schemas/PaginatedCallList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_calls_create
      description: Call the director, with a player's key.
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
              $ref: '#/components/schemas/Call'
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Call'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/calls/{call_id}/:
    delete:
      operationId: events_calls_destroy
      description: Answer a call. The player is told that someone is on the way.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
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
  /api/v1/events/{slug}/changes/:
    get:
      operationId: events_changes_retrieve
      description: 'Server-sent events: a `data:` line after the standings change.
        Fetch them then.'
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
            text/event-stream:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/clock/:
    get:
      operationId: events_clock_retrieve
      description: Read the round clock.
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
                $ref: '#/components/schemas/Clock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_clock_create
      description: Start a round, pause or resume it, add time, put the clock away
        or take back a start.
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
              $ref: '#/components/schemas/ClockAction'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/consolation/:
    post:
      operationId: events_consolation_create
      description: Open a second event, undrawn, for those who are out of this one.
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
  /api/v1/events/{slug}/counts/:
    get:
      operationId: events_counts_list
      description: List the counts that were verified on the pegboard or by the judge.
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
                $ref: '#/components/schemas/PaginatedHighlightList'
          description: ''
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
      description: |-
        Draw the first stage, the next Swiss round or the next stage.

        409 while results are missing, or a tie across the cut is unsettled. Only with its `plan`
        are a preview's lots drawn again.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
    delete:
      operationId: events_draw_destroy
      description: Undo the latest draw, if nothing in it has been played.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      description: Enter a player or a pair. After the draw, they are fitted in as
        a late arrival.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      description: List an event's matches, by stage and round.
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
    post:
      operationId: events_matches_create
      description: 'In open play, say who plays whom. If the other side has done so,
        it is that game: 200.'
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
              $ref: '#/components/schemas/NewMatch'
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
        '201':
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
  /api/v1/events/{slug}/notices/:
    get:
      operationId: events_notices_list
      description: List the changes to a player's card and seats that they have not
        seen, oldest first.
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
                $ref: '#/components/schemas/PaginatedNoticeList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_notices_create
      description: Say that the player has seen these.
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
              $ref: '#/components/schemas/Seen'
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
  /api/v1/events/{slug}/partners/:
    post:
      operationId: events_partners_create
      description: Enter these players as pairs, drawn by lot.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
              $ref: '#/components/schemas/Partners'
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
  /api/v1/events/{slug}/prizes/:
    get:
      operationId: events_prizes_retrieve
      description: Each pool's prizes, and everyone's final place, rating points and
        winnings.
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
                $ref: '#/components/schemas/FinalReport'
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
  /api/v1/events/{slug}/signups/:
    get:
      operationId: events_signups_list
      description: List the sign-ups, in the order that they came. Directors only.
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
                $ref: '#/components/schemas/PaginatedListedList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_signups_create
      description: Sign up, with no key. 409 once sign-ups have closed, except for
        a director.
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
              $ref: '#/components/schemas/Details'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/events/{slug}/signups/messages/:
    post:
      operationId: events_signups_messages_create
      description: Write to everyone who has signed up.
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
              $ref: '#/components/schemas/Message'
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
          maximum: 1000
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
  /api/v1/events/{slug}/swap/:
    post:
      operationId: events_swap_create
      description: Two entries change places in a round that they have not begun.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
              $ref: '#/components/schemas/Swap'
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
          maximum: 1000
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
  /api/v1/events/{slug}/timetable/:
    get:
      operationId: events_timetable_retrieve
      description: Read the rounds and breaks still to come, and the expected finish.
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
                $ref: '#/components/schemas/Timetable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: events_timetable_create
      description: Set or remove the break after one round.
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
              $ref: '#/components/schemas/Break'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Timetable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/fixtures/{fixture_id}/:
    get:
      operationId: fixtures_retrieve
      description: Read a fixture or a cup tie, with its card.
      parameters:
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    patch:
      operationId: fixtures_partial_update
      description: Move it to another date or, with null, postpone it.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPostponement'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: fixtures_destroy
      description: Remove a fixture that has no card.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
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
  /api/v1/fixtures/{fixture_id}/card/:
    put:
      operationId: fixtures_card_update
      description: |-
        Send a card. The secretary's settles it; a captain's is weighed against the other's.

        Players who are in no squad of the league are signed.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SentCard'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: fixtures_card_destroy
      description: The secretary clears the result. A captain takes back what nobody
        has agreed to.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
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
  /api/v1/fixtures/{fixture_id}/confirm/:
    post:
      operationId: fixtures_confirm_create
      description: As a captain, accept the other's card. Sending the same score does
        so too.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Confirmation'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/fixtures/{fixture_id}/dispute/:
    post:
      operationId: fixtures_dispute_create
      description: As a captain, dispute a card in words. Sending a different score
        does so too.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Objection'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/fixtures/{fixture_id}/swap/:
    post:
      operationId: fixtures_swap_create
      description: Swap home and away. Each team keeps its own legs.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapEnds'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/fixtures/{fixture_id}/void/:
    post:
      operationId: fixtures_void_create
      description: Declare it void. Its cards are kept.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: fixtures_void_destroy
      description: Restore it.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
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
  /api/v1/fixtures/{fixture_id}/walkover/:
    post:
      operationId: fixtures_walkover_create
      description: Give the match to one team, by the league's walkover score.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: fixture_id
        schema:
          type: integer
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Walkover'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/friendlies/:
    post:
      operationId: friendlies_create
      description: Start a friendly match. Open to all, and 429 when too many have
        just been started.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - friendlies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFriendly'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friendly'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/honours/{honour_id}/:
    delete:
      operationId: honours_destroy
      description: Remove an honour that was recorded.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: honour_id
        schema:
          type: integer
        required: true
      tags:
      - honours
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
  /api/v1/imports/:
    post:
      operationId: imports_create
      description: |-
        Make a finished event from games or card totals, adding unknown players. All or none.

        A night that the club already has is not added again.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/imports/players/:
    post:
      operationId: imports_players_create
      description: Add a sheet's players to the roster, and update those who are on
        it. All or none.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Sheet'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedOrPreviewedPlayers'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/judgements/{judgement_id}/:
    delete:
      operationId: judgements_destroy
      description: Take back a verdict, even in a finished event. The history keeps
        it.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: judgement_id
        schema:
          type: integer
        required: true
      tags:
      - judgements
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
  /api/v1/leagues/:
    get:
      operationId: leagues_list
      description: 'List leagues, newest first: a director''s own club''s, or else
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
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeagueList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: leagues_create
      description: Start a league.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/League'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/:
    get:
      operationId: leagues_retrieve
      description: Read a league's rules.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    patch:
      operationId: leagues_partial_update
      description: Change its rules. The table follows at once; dates apply to the
        next draw.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeague'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: leagues_destroy
      description: Delete a league, with everything in it.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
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
  /api/v1/leagues/{league_slug}/averages/:
    get:
      operationId: leagues_averages_retrieve
      description: Legs won for each table played, ranked within each division, and
        the 28s and 29s.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Averages'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/cups/:
    get:
      operationId: leagues_cups_list
      description: List a league's cups, with their ties.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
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
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCupList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: leagues_cups_create
      description: Draw a knockout cup by lot. Its ties take cards as fixtures do.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCup'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cup'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/cups/{cup_id}/:
    delete:
      operationId: leagues_cups_destroy
      description: Delete a cup, with its results.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: cup_id
        schema:
          type: integer
        required: true
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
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
  /api/v1/leagues/{league_slug}/draw/:
    post:
      operationId: leagues_draw_create
      description: Make the fixture list. `unmet` has whichever wishes could not be
        met.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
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
                $ref: '#/components/schemas/Drawn'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: leagues_draw_destroy
      description: Take the list down, if nothing has been played.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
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
  /api/v1/leagues/{league_slug}/fixtures/:
    get:
      operationId: leagues_fixtures_list
      description: List a league's fixtures by date. Byes and cup ties are not listed.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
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
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeagueFixtureList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: leagues_fixtures_create
      description: Add one fixture.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFixture'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCards'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/history/:
    get:
      operationId: leagues_history_list
      description: List a league's changes, newest first. Directors only.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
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
      - leagues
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
  /api/v1/leagues/{league_slug}/imports/:
    post:
      operationId: leagues_imports_create
      description: Import the league's own fixture list, its results, or both.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FixtureSheet'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedFixtures'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/next-season/:
    post:
      operationId: leagues_next_season_create
      description: Start next season with the same rules and teams, after promotion
        and relegation.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextSeason'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/table/:
    get:
      operationId: leagues_table_retrieve
      description: Each division's table, from the highest.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueTable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/leagues/{league_slug}/teams/:
    get:
      operationId: leagues_teams_list
      description: List a league's teams.
      parameters:
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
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
      - leagues
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeamList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: leagues_teams_create
      description: Add a team. Those whose `venue` is the same text share it.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: league_slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamDetails'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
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
    patch:
      operationId: matches_partial_update
      description: In open play, correct a game's date.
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
              $ref: '#/components/schemas/PatchedMatchDate'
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
    delete:
      operationId: matches_destroy
      description: In open play, take off a game that has no score.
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      description: Record a no-show, or two.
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Score'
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
  /api/v1/matches/{match_id}/games/{number}/judgements/:
    post:
      operationId: matches_games_judgements_create
      description: Judge a count that was pegged on a wooden board, and record it
        against the game.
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
              $ref: '#/components/schemas/Dispute'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Finding'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/games/{number}/moves/:
    get:
      operationId: matches_games_moves_list
      description: List a game's moves, with the pegs that each earned.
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
      - matches
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStepList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: matches_games_moves_create
      description: Make one move. Reaching the target reports the result, as the mover
        would have.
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
              $ref: '#/components/schemas/Move'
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
  /api/v1/matches/{match_id}/games/{number}/review/:
    get:
      operationId: matches_games_review_retrieve
      description: What your discards and miscounts cost, once a dealt game is over.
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
                $ref: '#/components/schemas/Review'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/games/{number}/turns/:
    get:
      operationId: matches_games_turns_retrieve
      description: Read a dealt game as your seat sees it.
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
                $ref: '#/components/schemas/SeatView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: matches_games_turns_create
      description: Take a turn. The reply comes after any turns of the computer's
        that follow it.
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
              $ref: '#/components/schemas/Turn'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/matches/{match_id}/score/:
    put:
      operationId: matches_score_update
      description: Report a whole match as its score in games, where spread does not
        rank.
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
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchScore'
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
  /api/v1/matches/{match_id}/sharing/:
    put:
      operationId: matches_sharing_update
      description: Agree to share one phone. Once every side has, any of them can
        move for all.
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
              $ref: '#/components/schemas/Sharing'
        required: true
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sharers'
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
  /api/v1/players/{player_id}/erase/:
    post:
      operationId: players_erase_create
      description: Erase a player's name and details for good. Their results stay,
        under a placeholder.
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
  /api/v1/players/{player_id}/honours/:
    post:
      operationId: players_honours_create
      description: Record an honour that the site did not see for itself.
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
              $ref: '#/components/schemas/Honour'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordedHonour'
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
    post:
      operationId: players_link_create
      description: Mail the link to the player. 409 on a site that sends no mail.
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
        '202':
          description: No response body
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
  /api/v1/players/{player_id}/merge/:
    post:
      operationId: players_merge_create
      description: Merge a duplicate into this player, with its results and history.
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
              $ref: '#/components/schemas/Merge'
        required: true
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
  /api/v1/players/{player_id}/record/:
    get:
      operationId: players_record_retrieve
      description: A player's results in public events. Open to all.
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
                $ref: '#/components/schemas/Record'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/seasons/:
    get:
      operationId: seasons_list
      description: 'List seasons, newest first: a director''s own club''s, or else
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
      - seasons
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: seasons_create
      description: Start a season, which takes events by series and date. 409 if its
        series has one then.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Season'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/seasons/{season_slug}/:
    get:
      operationId: seasons_retrieve
      description: Read a season's settings.
      parameters:
      - in: path
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    patch:
      operationId: seasons_partial_update
      description: Change a season. Its table follows at once.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeason'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: seasons_destroy
      description: Delete a season, but none of its events.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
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
  /api/v1/seasons/{season_slug}/points/:
    get:
      operationId: seasons_points_list
      description: List the points that members won outside the club. Directors only.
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
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedExtraPointsList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: seasons_points_create
      description: Add some. They count in the season's table, and in no quarter's.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExtraPoints'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExtraPoints'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/seasons/{season_slug}/points/{points_id}/:
    delete:
      operationId: seasons_points_destroy
      description: Remove points that were won elsewhere.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: points_id
        schema:
          type: integer
        required: true
      - in: path
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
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
  /api/v1/seasons/{season_slug}/standings/:
    get:
      operationId: seasons_standings_retrieve
      description: The whole table, and the events that count in it.
      parameters:
      - in: query
        name: quarter
        schema:
          type: integer
        description: 'From 1. Default: all of them.'
      - in: path
        name: season_slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonTable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/signups/{signup_id}/:
    get:
      operationId: signups_retrieve
      description: Read a sign-up, with its own key or a director's token.
      parameters:
      - in: path
        name: signup_id
        schema:
          type: integer
        required: true
      tags:
      - signups
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    patch:
      operationId: signups_partial_update
      description: Change a sign-up's details, its turn or whether it has paid. Directors
        only.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: signup_id
        schema:
          type: integer
        required: true
      tags:
      - signups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSignUpChange'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: signups_destroy
      description: Cancel a sign-up. Its place goes to the next who is waiting.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: signup_id
        schema:
          type: integer
        required: true
      tags:
      - signups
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
  /api/v1/signups/{signup_id}/arrive/:
    post:
      operationId: signups_arrive_create
      description: 'Check a sign-up in: match it to the roster, and enter it.'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: signup_id
        schema:
          type: integer
        required: true
      tags:
      - signups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Arrival'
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
  /api/v1/signups/{signup_id}/erase/:
    post:
      operationId: signups_erase_create
      description: Cancel a sign-up and erase its details, with its own key or a director's
        token.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: signup_id
        schema:
          type: integer
        required: true
      tags:
      - signups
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
  /api/v1/teams/{team_id}/:
    get:
      operationId: teams_retrieve
      description: Read a team.
      parameters:
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    patch:
      operationId: teams_partial_update
      description: Change a team.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTeamDetails'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: teams_destroy
      description: Remove a team that has not played, with its fixtures.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
  /api/v1/teams/{team_id}/deductions/:
    get:
      operationId: teams_deductions_list
      description: List a team's deductions. Directors only.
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
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeductionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    post:
      operationId: teams_deductions_create
      description: Take points off a team. The reason is public.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deduction'
        required: true
      security:
      - key: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deduction'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/teams/{team_id}/deductions/{deduction_id}/:
    delete:
      operationId: teams_deductions_destroy
      description: Give the points back.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: deduction_id
        schema:
          type: integer
        required: true
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
  /api/v1/teams/{team_id}/fit-in/:
    post:
      operationId: teams_fit_in_create
      description: Give a late team the fixtures that it lacks, moving no others.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
  /api/v1/teams/{team_id}/link/:
    get:
      operationId: teams_link_retrieve
      description: The captain's lasting link, and the key in it. Directors only.
      parameters:
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaptainsLink'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: teams_link_destroy
      description: Cancel it. There is then a new one.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
  /api/v1/teams/{team_id}/notices/:
    get:
      operationId: teams_notices_list
      description: List the changes that a captain has not seen, oldest first.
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
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
    post:
      operationId: teams_notices_create
      description: Say that the captain has seen these.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Seen'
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
  /api/v1/teams/{team_id}/squad/:
    post:
      operationId: teams_squad_create
      description: Sign a player, or transfer one from another team of the league.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signing'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
  /api/v1/teams/{team_id}/squad/{player_id}/:
    delete:
      operationId: teams_squad_destroy
      description: Take a player out of a squad. The cards that name them stand.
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
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
  /api/v1/teams/{team_id}/withdraw/:
    post:
      operationId: teams_withdraw_create
      description: Withdraw a team. All its results are void or, after halfway, the
        second half's.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamWithdrawal'
      security:
      - key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: '400: bad input. 401 or 403: not yours to do. 404: no such
            thing. 409: it conflicts with how things stand.'
    delete:
      operationId: teams_withdraw_destroy
      description: Bring it back, with its results.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any text. For seven days, a repeat has no further effect and
          gets the same reply.
      - in: query
        name: plan
        schema:
          type: string
          maxLength: 100
          minLength: 1
        description: From a preview. Do exactly that, or reply 409 with the new `consequences`.
      - in: query
        name: preview
        schema:
          type: boolean
          default: false
        description: 'Change nothing, and reply with `{consequences: [sentence], plan}`.'
      - in: path
        name: team_id
        schema:
          type: integer
        required: true
      tags:
      - teams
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
    Announcement:
      type: object
      properties:
        text:
          type: string
          maxLength: 200
        minutes:
          type: integer
          maximum: 1440
          minimum: 1
          writeOnly: true
          default: 15
        ends_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - ends_at
      - text
    AnswerOnOffer:
      type: object
      properties:
        value:
          type: string
        words:
          type: string
      required:
      - value
      - words
    Arrival:
      type: object
      properties:
        players:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 0
            format: int64
            nullable: true
          description: 'After a 409 `who_is_it`: for each name, a player''s id or
            0 for someone new.'
          maxItems: 2
        partner:
          type: string
          default: ''
          description: For one who wanted one.
          maxLength: 80
        room_round:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
          description: 'The round that the room is playing: nobody else''s pairing
            up to it changes. 0 lets an unplayed draw be made again. Default: a guess.'
    Average:
      type: object
      properties:
        rank:
          type: integer
          nullable: true
          description: 'Null: too few appearances.'
        players:
          type: array
          items:
            type: integer
        name:
          type: string
        team:
          type: integer
        matches:
          type: integer
        tables:
          type: integer
        legs_won:
          type: integer
        legs_lost:
          type: integer
        average:
          type: number
          format: double
      required:
      - average
      - legs_lost
      - legs_won
      - matches
      - name
      - players
      - rank
      - tables
      - team
    Averages:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Average'
        pairs:
          type: array
          items:
            $ref: '#/components/schemas/Average'
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandHeld'
      required:
      - hands
      - pairs
      - players
    Award:
      type: object
      properties:
        side:
          type: integer
        points:
          type: integer
        reason:
          enum:
          - head_start
          - heels
          - count
          - go
          - peg
          - muggins
          - wrong_call
          - overcount
          - false_claim
          - penalty
          type: string
          description: |-
            * `head_start` - head_start
            * `heels` - heels
            * `count` - count
            * `go` - go
            * `peg` - peg
            * `muggins` - muggins
            * `wrong_call` - wrong_call
            * `overcount` - overcount
            * `false_claim` - false_claim
            * `penalty` - penalty
          x-spec-enum-id: d2c10b5deb36e024
      required:
      - points
      - reason
      - side
    BigHand:
      type: object
      properties:
        side:
          enum:
          - home
          - away
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
        player:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        points:
          enum:
          - 28
          - 29
          type: integer
          description: |-
            * `28` - 28
            * `29` - 29
          x-spec-enum-id: de12c72b58f0b5c4
      required:
      - player
      - points
      - side
    Break:
      type: object
      properties:
        after_round:
          type: integer
          maximum: 10000
          minimum: 1
        minutes:
          type: integer
          maximum: 1440
          minimum: 0
          description: 0 removes it.
        name:
          type: string
          default: ''
          maxLength: 80
      required:
      - after_round
      - minutes
    Call:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        entry:
          type: integer
          readOnly: true
        match:
          type: integer
          readOnly: true
          nullable: true
        table:
          type: integer
          readOnly: true
          nullable: true
        about_a_count:
          type: boolean
          default: false
      required:
      - entry
      - id
      - match
      - table
    CaptainsLink:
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
    CardTable:
      type: object
      properties:
        legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          description: Home first.
          maxItems: 2
          minItems: 2
        home:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 2
        away:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 2
        missing:
          type: array
          items:
            enum:
            - home
            - away
            type: string
            description: |-
              * `home` - home
              * `away` - away
            x-spec-enum-id: e65876e2421dc14c
          description: Any side that was a player short, and so lost every leg.
          maxItems: 2
      required:
      - legs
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
        void_later:
          type: boolean
          default: false
          description: Agree to void the later games that this undoes.
    Check:
      type: object
      properties:
        hand:
          type: string
          description: A hand or a crib, such as `5H 5D 5C JS`.
          maxLength: 300
        starter:
          type: string
          description: Needed with `hand`.
          maxLength: 300
        crib:
          type: boolean
          default: false
        cards:
          type: string
          description: 'In place of `hand`: one count of the play so far, in order.'
          maxLength: 300
        go:
          type: boolean
          default: false
          description: 'With `cards`: no card could follow.'
        claimed:
          type: integer
          nullable: true
        call:
          type: integer
          nullable: true
        holes_left:
          type: integer
          nullable: true
        muggins:
          type: boolean
          default: false
          description: Implied by `call`.
    Checked:
      type: object
      properties:
        total:
          type: integer
        combinations:
          type: array
          items:
            $ref: '#/components/schemas/Combination'
        spoken:
          type: string
        verdict:
          enum:
          - right
          - under
          - over
          type: string
          description: |-
            * `right` - right
            * `under` - under
            * `over` - over
          x-spec-enum-id: 722fd3cac3a0c617
        to_counter:
          type: integer
        to_opponent:
          type: integer
      required:
      - combinations
      - spoken
      - total
    Clock:
      type: object
      properties:
        round:
          type: integer
          nullable: true
          description: Null until it is started.
        seconds_left:
          type: number
          format: double
          nullable: true
        paused:
          type: boolean
      required:
      - paused
      - round
      - seconds_left
    ClockAction:
      type: object
      properties:
        action:
          enum:
          - add
          - pause
          - resume
          - put_away
          - take_back
          - restart
          - start
          type: string
          description: |-
            * `add` - add
            * `pause` - pause
            * `resume` - resume
            * `put_away` - put_away
            * `take_back` - take_back
            * `restart` - restart
            * `start` - start
          x-spec-enum-id: d781bfe75f73bf74
        round:
          type: integer
          maximum: 10000
          minimum: 1
          description: 'Default: the next to start, or the one on the clock.'
        minutes:
          type: integer
          maximum: 240
          minimum: -240
          default: 1
          description: To add.
      required:
      - action
    Combination:
      type: object
      properties:
        kind:
          enum:
          - fifteen
          - thirty_one
          - pair
          - run
          - flush
          - nobs
          - go
          type: string
          description: |-
            * `fifteen` - fifteen
            * `thirty_one` - thirty_one
            * `pair` - pair
            * `run` - run
            * `flush` - flush
            * `nobs` - nobs
            * `go` - go
          x-spec-enum-id: 3ca628acfd9dc109
        cards:
          type: array
          items:
            type: string
        points:
          type: integer
      required:
      - cards
      - kind
      - points
    Confirmation:
      type: object
      properties:
        card:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: The id of the card that was read. 409 if it has been replaced.
      required:
      - card
    Counted:
      type: object
      properties:
        side:
          type: integer
        part:
          enum:
          - hand
          - crib
          - play
          type: string
          description: |-
            * `hand` - hand
            * `crib` - crib
            * `play` - play
          x-spec-enum-id: 4d164a6dad3ba297
        cards:
          type: array
          items:
            type: string
          readOnly: true
          description: In a hand or a crib, the starter is last.
        claimed:
          type: integer
        actual:
          type: integer
          nullable: true
          description: Null while a call is open.
        verdict:
          enum:
          - right
          - under
          - over
          - null
          type: string
          description: |-
            * `right` - right
            * `under` - under
            * `over` - over
          x-spec-enum-id: 722fd3cac3a0c617
          nullable: true
        caller:
          type: integer
          nullable: true
        call:
          type: integer
          nullable: true
      required:
      - actual
      - call
      - caller
      - cards
      - claimed
      - part
      - side
      - verdict
    Cup:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        winner:
          type: integer
          nullable: true
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/CupRound'
      required:
      - id
      - name
      - rounds
      - winner
    CupRound:
      type: object
      properties:
        name:
          type: string
        ties:
          type: array
          items:
            $ref: '#/components/schemas/LeagueFixture'
      required:
      - name
      - ties
    Deal:
      type: object
      properties:
        cards:
          type: string
          maxLength: 300
        own_crib:
          type: boolean
        variant:
          enum:
          - standard
          - three_handed
          - partnership
          - five_card
          - lowball
          type: string
          description: |-
            * `standard` - standard
            * `three_handed` - three_handed
            * `partnership` - partnership
            * `five_card` - five_card
            * `lowball` - lowball
          x-spec-enum-id: 58b86f196a1afbe3
          default: standard
      required:
      - cards
      - own_crib
    Deduction:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        points:
          type: number
          format: double
        reason:
          type: string
          maxLength: 200
      required:
      - id
      - points
      - reason
    Details:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        partner:
          type: string
          nullable: true
          default: ''
          description: In a partnership event. Without one, they want a partner.
          maxLength: 80
        email:
          nullable: true
          oneOf:
          - type: string
            format: email
            default: ''
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          nullable: true
          default: ''
          maxLength: 40
      required:
      - name
    Dispute:
      type: object
      properties:
        hand:
          type: string
          description: A hand or a crib, such as `5H 5D 5C JS`.
          maxLength: 300
        starter:
          type: string
          description: Needed with `hand`.
          maxLength: 300
        crib:
          type: boolean
          default: false
        cards:
          type: string
          description: 'In place of `hand`: one count of the play so far, in order.'
          maxLength: 300
        go:
          type: boolean
          default: false
          description: 'With `cards`: no card could follow.'
        side:
          type: integer
          description: The counter's.
        claimed:
          type: integer
        pegs_before:
          type: array
          items:
            type: integer
          maxItems: 3
        call:
          type: integer
          nullable: true
        caller:
          type: integer
          nullable: true
        version:
          type: string
          nullable: true
          description: The game's, as last read. A stale one is 409.
      required:
      - claimed
      - pegs_before
      - side
    Division:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 80
      required:
      - id
      - name
    Draw:
      type: object
      properties:
        redo:
          type: boolean
          default: false
          description: Replace a draw that has no results yet.
    Drawn:
      type: object
      properties:
        fixtures:
          type: integer
        unmet:
          type: array
          items:
            type: string
      required:
      - fixtures
      - unmet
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
        name:
          type: string
          maxLength: 80
        date:
          type: string
          format: date
          description: 'Default: today, at the club.'
        starts_at:
          type: string
          format: time
          nullable: true
          description: By the club's clock.
        doors_at:
          type: string
          format: time
          nullable: true
        venue:
          type: string
          default: ''
          maxLength: 200
        contact:
          type: string
          default: ''
          description: It is public.
          maxLength: 200
        about:
          type: string
          default: ''
          maxLength: 2000
        round_minutes:
          type: integer
          maximum: 240
          minimum: 1
          nullable: true
          description: Gives it a round clock, and lets a game be stopped at time.
        signups:
          allOf:
          - $ref: '#/components/schemas/SignUpTerms'
          nullable: true
          description: Opens sign-ups. Null closes them.
        private:
          type: boolean
          default: false
          description: Only for its players and the club's staff.
        in_season:
          type: boolean
          default: true
          description: It counts toward the season.
        series:
          type: string
          description: 'Of a club''s several seasons, the one it counts toward. Default:
            by its weekday.'
          maxLength: 80
        variant:
          enum:
          - standard
          - three_handed
          - partnership
          - five_card
          - lowball
          type: string
          description: |-
            * `standard` - standard
            * `three_handed` - three_handed
            * `partnership` - partnership
            * `five_card` - five_card
            * `lowball` - lowball
          x-spec-enum-id: 58b86f196a1afbe3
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
          description: 'Default: the club''s, or else traditional.'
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
        muggins:
          type: boolean
          description: 'Default: false.'
        undercount_stands:
          type: boolean
          description: 'Without muggins, a low count is not corrected. Default: false.'
        overcount_penalty:
          type: boolean
          description: 'The opponent takes the excess. Default: true.'
        wrong_call_penalty:
          type: boolean
          description: 'A wrong call''s points go to the accused. Default: true.'
        false_claim_penalty:
          type: boolean
          description: 'A false claim of game goes back 15. Default: false.'
        no_heels_from:
          type: integer
          nullable: true
          description: The hole from which his heels does not count.
        loser_deals:
          type: boolean
          description: 'A match''s next game; otherwise the deal alternates. Default:
            true.'
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        club:
          type: string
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
        boards:
          type: integer
          nullable: true
        first_table:
          type: integer
        stages:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
      required:
      - boards
      - club
      - finished
      - first_table
      - name
      - reporting
      - slug
      - stages
    ExtraPoints:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        player:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        points:
          type: integer
          maximum: 10000
          minimum: 1
        why:
          type: string
          description: Where they were won.
          maxLength: 80
      required:
      - id
      - player
      - points
      - why
    FinalReport:
      type: object
      properties:
        currency:
          type: string
        pools:
          type: array
          items:
            $ref: '#/components/schemas/Pool'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReportRow'
        cause:
          type: string
        raised:
          type: integer
          description: For the cause.
        door:
          $ref: '#/components/schemas/Takings'
        payouts:
          type: array
          items:
            $ref: '#/components/schemas/Payout'
      required:
      - cause
      - currency
      - door
      - payouts
      - pools
      - raised
      - results
    Finding:
      type: object
      properties:
        id:
          type: integer
          description: For taking it back.
        count:
          $ref: '#/components/schemas/Counted'
        awards:
          type: array
          items:
            $ref: '#/components/schemas/Award'
        pegs:
          type: array
          items:
            type: integer
      required:
      - awards
      - count
      - id
      - pegs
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
        room_round:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
          description: 'The round that the room is playing: nobody else''s pairing
            up to it changes. 0 lets an unplayed draw be made again. Default: a guess.'
      required:
      - seats
    FixtureSheet:
      type: object
      properties:
        sheet:
          type: string
          description: As CSV.
          maxLength: 10485760
        dates:
          enum:
          - day-first
          - month-first
          type: string
          description: |-
            * `day-first` - day-first
            * `month-first` - month-first
          x-spec-enum-id: 710c25680edc2afc
        leave_out_slips:
          type: boolean
          default: false
          description: Otherwise any slip is a 400, with all of them in `slips`.
      required:
      - sheet
    FixtureWithCards:
      type: object
      properties:
        id:
          type: integer
        date:
          type: string
          format: date
          nullable: true
          description: Null while postponed to no date.
        home:
          type: integer
          nullable: true
        away:
          type: integer
          nullable: true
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
        drawn_for:
          type: string
          format: date
        legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          description: Null if nothing counts.
          maxItems: 2
          minItems: 2
        tables:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          maxItems: 2
          minItems: 2
        cards:
          type: array
          items:
            $ref: '#/components/schemas/StoredCard'
          readOnly: true
          description: The one that counts. Its captains and the secretary also get
            any in dispute.
      required:
      - away
      - cards
      - date
      - drawn_for
      - home
      - id
      - legs
      - status
      - tables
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
        void_later:
          type: boolean
          default: false
          description: Agree to void the later games that this undoes.
        side:
          type: integer
          nullable: true
          description: Who did not show; null for both.
      required:
      - side
    Friendly:
      type: object
      properties:
        match:
          type: integer
          description: For the routes of its games and moves.
        url:
          type: string
          format: uri
          description: Where it can be watched.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/FriendlySide'
      required:
      - match
      - sides
      - url
    FriendlySide:
      type: object
      properties:
        name:
          type: string
        key:
          type: string
          description: 'Send it as `Authorization: Player <key>`. Empty for the computer.'
      required:
      - key
      - name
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
          description: On the board, the pegs.
        credits:
          type: array
          items:
            type: integer
          nullable: true
          description: Null until it is confirmed.
        winning_side:
          type: integer
          nullable: true
        skunk:
          type: integer
          nullable: true
          description: 'How many lines: 0, 1 or 2.'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        version:
          type: string
        next_seq:
          type: integer
          description: The number of the next move on the board.
        dealer:
          type: integer
          nullable: true
        awaits_call:
          type: boolean
          description: An opponent may call on `last_count`.
        last_count:
          allOf:
          - $ref: '#/components/schemas/Counted'
          nullable: true
      required:
      - awaits_call
      - credits
      - dealer
      - last_count
      - next_seq
      - number
      - reports
      - scores
      - skunk
      - status
      - version
      - winning_side
    HandHeld:
      type: object
      properties:
        date:
          type: string
          format: date
        points:
          type: integer
        player:
          type: integer
        name:
          type: string
        team:
          type: integer
      required:
      - date
      - name
      - player
      - points
      - team
    Highlight:
      type: object
      properties:
        match:
          type: integer
        game:
          type: integer
        entry:
          type: integer
        name:
          type: string
        count:
          $ref: '#/components/schemas/Counted'
      required:
      - count
      - entry
      - game
      - match
      - name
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
    Honour:
      type: object
      properties:
        feat:
          enum:
          - '29'
          - '28'
          - grand_slam
          type: string
          description: |-
            * `29` - 29
            * `28` - 28
            * `grand_slam` - grand_slam
          x-spec-enum-id: c138694cf01e644c
        date:
          type: string
          format: date
      required:
      - date
      - feat
    Import:
      type: object
      properties:
        sheet:
          type: string
          description: As CSV.
          maxLength: 10485760
        answers:
          type: object
          additionalProperties:
            type: string
          description: By the `key` of each of a preview's `questions`, an option's
            `value`.
        name:
          type: string
          maxLength: 80
        date:
          type: string
          format: date
          description: 'Default: the sheet''s, or today.'
        dates:
          enum:
          - day-first
          - month-first
          type: string
          description: |-
            * `day-first` - day-first
            * `month-first` - month-first
          x-spec-enum-id: 710c25680edc2afc
        by_date:
          type: boolean
          default: false
          description: Make an event for each date.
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
        variant:
          enum:
          - standard
          - three_handed
          - partnership
          - five_card
          - lowball
          type: string
          description: |-
            * `standard` - standard
            * `three_handed` - three_handed
            * `partnership` - partnership
            * `five_card` - five_card
            * `lowball` - lowball
          x-spec-enum-id: 58b86f196a1afbe3
          default: standard
        force:
          type: boolean
          default: false
          description: Accept impossible cards.
        replace:
          type: boolean
          default: false
          description: Replace nights that differ.
        series:
          type: string
          description: 'Default: by each night''s day of the week.'
      required:
      - name
      - sheet
    Imported:
      type: object
      properties:
        warnings:
          type: array
          items:
            type: string
        consequences:
          type: array
          items:
            type: string
          description: Who and what was added, changed and skipped.
        slug:
          type: string
          description: The first of `slugs`.
          pattern: ^[-a-zA-Z0-9_]+$
        slugs:
          type: array
          items:
            type: string
            pattern: ^[-a-zA-Z0-9_]+$
          description: Each night's event, whether or not it is new.
      required:
      - consequences
      - slug
      - slugs
      - warnings
    ImportedFixtures:
      type: object
      properties:
        fixtures:
          type: integer
        results:
          type: integer
        slips:
          type: array
          items:
            type: string
      required:
      - fixtures
      - results
      - slips
    ImportedOrPreviewedPlayers:
      oneOf:
      - $ref: '#/components/schemas/ImportedPlayers'
      - $ref: '#/components/schemas/SheetPreview'
    ImportedPlayers:
      type: object
      properties:
        warnings:
          type: array
          items:
            type: string
        consequences:
          type: array
          items:
            type: string
          description: Who and what was added, changed and skipped.
        added:
          type: integer
        updated:
          type: integer
      required:
      - added
      - consequences
      - updated
      - warnings
    League:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
          pattern: ^[-a-zA-Z0-9_]+$
        club:
          type: string
          readOnly: true
        divisions:
          type: array
          items:
            $ref: '#/components/schemas/Division'
          readOnly: true
        name:
          type: string
          maxLength: 80
        starts_on:
          type: string
          format: date
        starts_at:
          type: string
          format: time
          nullable: true
        weeks_apart:
          type: integer
          maximum: 4
          minimum: 1
        blank_weeks:
          type: array
          items:
            type: string
            format: date
          description: A day in each.
          maxItems: 200
        meetings:
          type: integer
          maximum: 4
          minimum: 1
        card:
          type: array
          items:
            $ref: '#/components/schemas/TableRule'
          maxItems: 20
        points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          description: Each goes in halves.
        won_on:
          enum:
          - legs
          - tables
          type: string
          description: |-
            * `legs` - legs
            * `tables` - tables
          x-spec-enum-id: 1ea76936845a6915
        tie_breaks:
          type: array
          items:
            enum:
            - legs
            - leg_difference
            - tables
            - wins
            - head_to_head
            type: string
            description: |-
              * `legs` - legs
              * `leg_difference` - leg_difference
              * `tables` - tables
              * `wins` - wins
              * `head_to_head` - head_to_head
            x-spec-enum-id: 4bec502cd9c60fa0
          maxItems: 5
        walkover_legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          description: 'Null: every leg.'
          maxItems: 2
          minItems: 2
        walkover_tables:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          maxItems: 2
          minItems: 2
        may_play_twice:
          type: boolean
        minimum_appearances:
          type: integer
          maximum: 100
          minimum: 1
        needs_half_the_matches:
          type: boolean
        promoted:
          type: integer
          maximum: 10
          minimum: 0
      required:
      - card
      - club
      - divisions
      - name
      - points
      - slug
      - starts_on
    LeagueFixture:
      type: object
      properties:
        id:
          type: integer
        date:
          type: string
          format: date
          nullable: true
          description: Null while postponed to no date.
        home:
          type: integer
          nullable: true
        away:
          type: integer
          nullable: true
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
        drawn_for:
          type: string
          format: date
        legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          description: Null if nothing counts.
          maxItems: 2
          minItems: 2
        tables:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          maxItems: 2
          minItems: 2
      required:
      - away
      - date
      - drawn_for
      - home
      - id
      - legs
      - status
      - tables
    LeaguePoints:
      type: object
      properties:
        win:
          type: number
          format: double
          default: 0.0
        draw:
          type: number
          format: double
          default: 0.0
        table:
          type: number
          format: double
          default: 0.0
        leg:
          type: number
          format: double
          default: 0.0
    LeagueRow:
      type: object
      properties:
        rank:
          type: integer
          description: In its division.
        team:
          type: integer
        name:
          type: string
        division:
          type: string
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        legs_for:
          type: integer
        legs_against:
          type: integer
        tables_for:
          type: integer
        tables_against:
          type: integer
        points:
          type: number
          format: double
        deducted:
          type: number
          format: double
          description: Already off `points`.
        withdrawn:
          type: boolean
      required:
      - deducted
      - division
      - drawn
      - legs_against
      - legs_for
      - lost
      - name
      - played
      - points
      - rank
      - tables_against
      - tables_for
      - team
      - withdrawn
      - won
    LeagueTable:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueRow'
      required:
      - results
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
    Listed:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        partner:
          type: string
          nullable: true
          default: ''
          description: In a partnership event. Without one, they want a partner.
          maxLength: 80
        email:
          nullable: true
          oneOf:
          - type: string
            format: email
            default: ''
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          nullable: true
          default: ''
          maxLength: 40
        id:
          type: integer
        status:
          enum:
          - in
          - waiting
          - cancelled
          type: string
          description: |-
            * `in` - in
            * `waiting` - waiting
            * `cancelled` - cancelled
          x-spec-enum-id: f478eaadfdb5f68e
        key:
          type: string
          description: 'For `Authorization: Signup <key>`.'
        position:
          type: integer
          nullable: true
          description: On the waiting list, from 1.
        event:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        paid:
          type: integer
          description: In cents.
        arrived:
          type: boolean
      required:
      - arrived
      - event
      - id
      - key
      - name
      - paid
      - position
      - status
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
        place:
          type: string
        date:
          type: string
          format: date
          nullable: true
          description: In open play.
        first_to:
          type: integer
          nullable: true
        score:
          type: array
          items:
            type: integer
          description: Credits so far.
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
      - date
      - first_to
      - games
      - id
      - outcome
      - place
      - round
      - score
      - sides
      - stage
      - status
      - table
      - winner
      - winning_side
    MatchScore:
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
        void_later:
          type: boolean
          default: false
          description: Agree to void the later games that this undoes.
        score:
          type: array
          items:
            type: integer
          description: Games won by each side.
          maxItems: 2
      required:
      - score
    Merge:
      type: object
      properties:
        duplicate:
          type: integer
      required:
      - duplicate
    Message:
      type: object
      properties:
        text:
          type: string
          maxLength: 4000
      required:
      - text
    Move:
      type: object
      properties:
        hand:
          type: string
          description: A hand or a crib, such as `5H 5D 5C JS`.
          maxLength: 300
        starter:
          type: string
          description: Needed with `hand`.
          maxLength: 300
        crib:
          type: boolean
          default: false
        cards:
          type: string
          description: 'In place of `hand`: one count of the play so far, in order.'
          maxLength: 300
        go:
          type: boolean
          default: false
          description: 'With `cards`: no card could follow.'
        seq:
          type: integer
          minimum: 0
          description: The game's `next_seq`.
        kind:
          enum:
          - peg
          - count
          - play
          - muggins
          - accept
          - undo
          - deal
          - heels
          - penalty
          type: string
          description: |-
            * `peg` - peg
            * `count` - count
            * `play` - play
            * `muggins` - muggins
            * `accept` - accept
            * `undo` - undo
            * `deal` - deal
            * `heels` - heels
            * `penalty` - penalty
          x-spec-enum-id: 91d7afe7f55cd372
        side:
          type: integer
          description: For `muggins`, the caller's.
        points:
          type: integer
          description: For `peg`, `muggins`, `penalty`.
        claimed:
          type: integer
          description: For `count` and `play`.
        reason:
          type: string
          default: ''
          maxLength: 500
        version:
          type: string
          nullable: true
          description: The game's, as last read. A stale one is 409.
      required:
      - kind
      - seq
    Need:
      type: object
      properties:
        verdict:
          enum:
          - in
          - out
          - open
          type: string
          description: |-
            * `in` - in
            * `out` - out
            * `open` - open
          x-spec-enum-id: 079c5a23b2921f63
        has:
          type: integer
        line:
          type: integer
          description: What it must reach, as things stand.
        sure:
          type: integer
          description: What is enough, whatever else happens.
      required:
      - has
      - line
      - sure
      - verdict
    Needs:
      type: object
      properties:
        games_left:
          type: integer
        measure:
          type: string
          description: 'What qualifying goes by: `points` or `wins`.'
        qualifying:
          allOf:
          - $ref: '#/components/schemas/Need'
          nullable: true
        season:
          allOf:
          - $ref: '#/components/schemas/Need'
          nullable: true
      required:
      - games_left
      - measure
      - qualifying
      - season
    NewCup:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        dates:
          type: array
          items:
            type: string
            format: date
          description: One a round.
          maxItems: 10
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: 'Default: all.'
          maxItems: 200
      required:
      - dates
      - name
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
        make_up:
          type: boolean
          default: true
          description: 'False: a latecomer to a rotation plays only the rounds left.'
        keep_apart:
          type: string
          default: ''
          description: A label, shared by a couple.
          maxLength: 20
        seed:
          type: integer
          maximum: 1000000
          minimum: 1
          nullable: true
        room_round:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
          description: 'The round that the room is playing: nobody else''s pairing
            up to it changes. 0 lets an unplayed draw be made again. Default: a guess.'
        void_later:
          type: boolean
          default: false
          description: 'For a return to a knockout: void what followed their walkover.'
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
        starts_at:
          type: string
          format: time
          nullable: true
          description: By the club's clock.
        doors_at:
          type: string
          format: time
          nullable: true
        venue:
          type: string
          default: ''
          maxLength: 200
        contact:
          type: string
          default: ''
          description: It is public.
          maxLength: 200
        about:
          type: string
          default: ''
          maxLength: 2000
        round_minutes:
          type: integer
          maximum: 240
          minimum: 1
          nullable: true
          description: Gives it a round clock, and lets a game be stopped at time.
        signups:
          allOf:
          - $ref: '#/components/schemas/SignUpTerms'
          nullable: true
          description: Opens sign-ups. Null closes them.
        private:
          type: boolean
          default: false
          description: Only for its players and the club's staff.
        in_season:
          type: boolean
          default: true
          description: It counts toward the season.
        series:
          type: string
          description: 'Of a club''s several seasons, the one it counts toward. Default:
            by its weekday.'
          maxLength: 80
        variant:
          enum:
          - standard
          - three_handed
          - partnership
          - five_card
          - lowball
          type: string
          description: |-
            * `standard` - standard
            * `three_handed` - three_handed
            * `partnership` - partnership
            * `five_card` - five_card
            * `lowball` - lowball
          x-spec-enum-id: 58b86f196a1afbe3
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
          description: 'Default: the club''s, or else traditional.'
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
        muggins:
          type: boolean
          description: 'Default: false.'
        undercount_stands:
          type: boolean
          description: 'Without muggins, a low count is not corrected. Default: false.'
        overcount_penalty:
          type: boolean
          description: 'The opponent takes the excess. Default: true.'
        wrong_call_penalty:
          type: boolean
          description: 'A wrong call''s points go to the accused. Default: true.'
        false_claim_penalty:
          type: boolean
          description: 'A false claim of game goes back 15. Default: false.'
        no_heels_from:
          type: integer
          nullable: true
          description: The hole from which his heels does not count.
        loser_deals:
          type: boolean
          description: 'A match''s next game; otherwise the deal alternates. Default:
            true.'
        stages:
          type: array
          items:
            $ref: '#/components/schemas/NewStage'
          maxItems: 4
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
        boards:
          type: integer
          maximum: 5000
          minimum: 1
          nullable: true
          description: If there are too few, matches queue for a table.
        first_table:
          type: integer
          maximum: 5000
          minimum: 1
          default: 1
          description: In a room that is shared.
      required:
      - name
      - stages
    NewFixture:
      type: object
      properties:
        home:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        away:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        date:
          type: string
          format: date
      required:
      - away
      - date
      - home
    NewFriendly:
      type: object
      properties:
        variant:
          enum:
          - standard
          - three_handed
          - partnership
          - five_card
          - lowball
          type: string
          description: |-
            * `standard` - standard
            * `three_handed` - three_handed
            * `partnership` - partnership
            * `five_card` - five_card
            * `lowball` - lowball
          x-spec-enum-id: 58b86f196a1afbe3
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
          description: 'Default: the club''s, or else traditional.'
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
        muggins:
          type: boolean
          description: 'Default: false.'
        undercount_stands:
          type: boolean
          description: 'Without muggins, a low count is not corrected. Default: false.'
        overcount_penalty:
          type: boolean
          description: 'The opponent takes the excess. Default: true.'
        wrong_call_penalty:
          type: boolean
          description: 'A wrong call''s points go to the accused. Default: true.'
        false_claim_penalty:
          type: boolean
          description: 'A false claim of game goes back 15. Default: false.'
        no_heels_from:
          type: integer
          nullable: true
          description: The hole from which his heels does not count.
        loser_deals:
          type: boolean
          description: 'A match''s next game; otherwise the deal alternates. Default:
            true.'
        names:
          type: array
          items:
            type: string
          description: By side or, if dealt, by seat.
          maxItems: 4
        dealt:
          type: boolean
          default: false
          description: The site deals the cards.
        computers:
          type: array
          items:
            enum:
            - easy
            - strong
            - null
            type: string
            description: |-
              * `easy` - easy
              * `strong` - strong
            x-spec-enum-id: 84ce6b47ef9c19bd
            nullable: true
          description: 'By seat: the computer''s level, or null for a person.'
          maxItems: 4
        first_to:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
      required:
      - names
    NewMatch:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 2
          minItems: 2
        date:
          type: string
          format: date
          nullable: true
          description: 'Default: today.'
        rematch:
          type: boolean
          default: false
          description: It is a new game, even if the other side has just entered one.
      required:
      - entries
    NewStage:
      type: object
      properties:
        format:
          enum:
          - rotation
          - round_robin
          - swiss
          - knockout
          - double_knockout
          - changing_partners
          - open_play
          type: string
          description: |-
            * `rotation` - rotation
            * `round_robin` - round_robin
            * `swiss` - swiss
            * `knockout` - knockout
            * `double_knockout` - double_knockout
            * `changing_partners` - changing_partners
            * `open_play` - open_play
          x-spec-enum-id: db98ff416df746e0
        games:
          type: integer
          description: 'For each player. Default: 9 in a rotation, 7 in changing partners,
            and no limit in open play.'
        minimum_games:
          type: integer
          description: 'In open play: those with fewer are listed unranked.'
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
        rounds:
          type: integer
          description: In a Swiss.
        sections:
          type: integer
          description: 'In a rotation. Default: 1.'
        first_to:
          type: integer
          description: 'Default: one game settles it.'
        games_per_match:
          type: integer
          description: 'In place of `first_to`: so many games, all played.'
        final_length:
          type: integer
          description: The final's own `first_to`, or its own `games_per_match`.
        third_place:
          type: boolean
        plate:
          type: boolean
          description: For first-match losers.
        qualifiers:
          oneOf:
          - type: integer
          - type: string
            enum:
            - quarter
          description: 'After the first stage. Default: `quarter`.'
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
            - win_rate
            - opponents_points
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
              * `win_rate` - win_rate
              * `opponents_points` - opponents_points
            x-spec-enum-id: 5a0f3b869a7e6ab4
          description: 'Default: points, wins, spread, plus, head_to_head. In open
            play with no limit: win_rate, wins, spread.'
        cut:
          oneOf:
          - type: integer
          - type: string
            enum:
            - quarter
          nullable: true
          description: In a last stage, where to draw a line.
        cut_by_section:
          type: boolean
          description: Its `cut`, or the next stage's `qualifiers`, is for each of
            its sections.
      required:
      - format
    NextSeason:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        starts_on:
          type: string
          format: date
        placements:
          type: array
          items:
            $ref: '#/components/schemas/Placement'
          description: Where not as proposed.
      required:
      - name
      - starts_on
    NightCard:
      type: object
      properties:
        event:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        date:
          type: string
          format: date
        place:
          type: integer
        points:
          type: integer
        wins:
          type: integer
        spread:
          type: integer
        played:
          type: integer
          nullable: true
      required:
      - date
      - event
      - place
      - played
      - points
      - spread
      - wins
    Notice:
      type: object
      properties:
        id:
          type: integer
        words:
          type: string
        match:
          type: integer
          nullable: true
        game:
          type: integer
          nullable: true
        moved_matches:
          type: array
          items:
            type: integer
          description: Those with a new table or opponent.
      required:
      - game
      - id
      - match
      - moved_matches
      - words
    Objection:
      type: object
      properties:
        reason:
          type: string
          maxLength: 200
      required:
      - reason
    Option:
      type: object
      properties:
        discard:
          type: array
          items:
            type: string
        keep:
          type: array
          items:
            type: string
        expected_hand:
          type: number
          format: double
        expected_crib:
          type: number
          format: double
        net:
          type: number
          format: double
          description: The hand plus your crib, or minus an opponent's.
      required:
      - discard
      - expected_crib
      - expected_hand
      - keep
      - net
    Options:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - results
    PaginatedAnnouncementList:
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
            $ref: '#/components/schemas/Announcement'
    PaginatedCallList:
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
            $ref: '#/components/schemas/Call'
    PaginatedCupList:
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
            $ref: '#/components/schemas/Cup'
    PaginatedDeductionList:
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
            $ref: '#/components/schemas/Deduction'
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
    PaginatedExtraPointsList:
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
            $ref: '#/components/schemas/ExtraPoints'
    PaginatedHighlightList:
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
            $ref: '#/components/schemas/Highlight'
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
    PaginatedLeagueFixtureList:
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
            $ref: '#/components/schemas/LeagueFixture'
    PaginatedLeagueList:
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
            $ref: '#/components/schemas/League'
    PaginatedListedList:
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
            $ref: '#/components/schemas/Listed'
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
    PaginatedNoticeList:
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
            $ref: '#/components/schemas/Notice'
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
    PaginatedSeasonList:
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
            $ref: '#/components/schemas/Season'
    PaginatedStepList:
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
            $ref: '#/components/schemas/Step'
    PaginatedTeamList:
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
            $ref: '#/components/schemas/Team'
    Partners:
      type: object
      properties:
        players:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 10000
      required:
      - players
    PatchedEventChange:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        date:
          type: string
          format: date
          description: 'Default: today, at the club.'
        starts_at:
          type: string
          format: time
          nullable: true
          description: By the club's clock.
        doors_at:
          type: string
          format: time
          nullable: true
        venue:
          type: string
          default: ''
          maxLength: 200
        contact:
          type: string
          default: ''
          description: It is public.
          maxLength: 200
        about:
          type: string
          default: ''
          maxLength: 2000
        round_minutes:
          type: integer
          maximum: 240
          minimum: 1
          nullable: true
          description: Gives it a round clock, and lets a game be stopped at time.
        signups:
          allOf:
          - $ref: '#/components/schemas/SignUpTerms'
          nullable: true
          description: Opens sign-ups. Null closes them.
        private:
          type: boolean
          default: false
          description: Only for its players and the club's staff.
        in_season:
          type: boolean
          default: true
          description: It counts toward the season.
        series:
          type: string
          description: 'Of a club''s several seasons, the one it counts toward. Default:
            by its weekday.'
          maxLength: 80
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageChange'
          description: One for each stage, in order.
        room_round:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
          description: 'The round that the room is playing: nobody else''s pairing
            up to it changes. 0 lets an unplayed draw be made again. Default: a guess.'
    PatchedLeague:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
          pattern: ^[-a-zA-Z0-9_]+$
        club:
          type: string
          readOnly: true
        divisions:
          type: array
          items:
            $ref: '#/components/schemas/Division'
          readOnly: true
        name:
          type: string
          maxLength: 80
        starts_on:
          type: string
          format: date
        starts_at:
          type: string
          format: time
          nullable: true
        weeks_apart:
          type: integer
          maximum: 4
          minimum: 1
        blank_weeks:
          type: array
          items:
            type: string
            format: date
          description: A day in each.
          maxItems: 200
        meetings:
          type: integer
          maximum: 4
          minimum: 1
        card:
          type: array
          items:
            $ref: '#/components/schemas/TableRule'
          maxItems: 20
        points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          description: Each goes in halves.
        won_on:
          enum:
          - legs
          - tables
          type: string
          description: |-
            * `legs` - legs
            * `tables` - tables
          x-spec-enum-id: 1ea76936845a6915
        tie_breaks:
          type: array
          items:
            enum:
            - legs
            - leg_difference
            - tables
            - wins
            - head_to_head
            type: string
            description: |-
              * `legs` - legs
              * `leg_difference` - leg_difference
              * `tables` - tables
              * `wins` - wins
              * `head_to_head` - head_to_head
            x-spec-enum-id: 4bec502cd9c60fa0
          maxItems: 5
        walkover_legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          description: 'Null: every leg.'
          maxItems: 2
          minItems: 2
        walkover_tables:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          maxItems: 2
          minItems: 2
        may_play_twice:
          type: boolean
        minimum_appearances:
          type: integer
          maximum: 100
          minimum: 1
        needs_half_the_matches:
          type: boolean
        promoted:
          type: integer
          maximum: 10
          minimum: 0
    PatchedMatchDate:
      type: object
      properties:
        date:
          type: string
          format: date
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
        guest:
          type: boolean
        by_initials:
          type: boolean
        visiting_from:
          type: string
          maxLength: 80
        opening_points:
          type: integer
          maximum: 1000000
          minimum: 0
    PatchedPostponement:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 200
        date:
          type: string
          format: date
          nullable: true
    PatchedSeason:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
          pattern: ^[-a-zA-Z0-9_]+$
        club:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 80
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
        method:
          enum:
          - threshold
          - total
          - place
          - rating
          type: string
          description: |-
            * `threshold` - A good card earns its game points, as in ACC Grass Roots
            * `total` - Every game point counts
            * `place` - Points for each place
            * `rating` - Rating points, as at a sanctioned open
          x-spec-enum-id: 5841729dda415bef
        threshold:
          type: integer
          maximum: 1000
          minimum: 0
        place_points:
          type: array
          items:
            type: integer
        best_of:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
        meets_on:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          description: |-
            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          minimum: 0
          maximum: 9223372036854775807
        meets_at:
          type: string
          format: time
          nullable: true
        series:
          type: string
          maxLength: 80
        nights_in_a_quarter:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          description: 'Null: three months.'
        games_on_a_card:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          description: Where totals do not say.
    PatchedSignUpChange:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        partner:
          type: string
          nullable: true
          default: ''
          description: In a partnership event. Without one, they want a partner.
          maxLength: 80
        email:
          nullable: true
          oneOf:
          - type: string
            format: email
            default: ''
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          nullable: true
          default: ''
          maxLength: 40
        status:
          enum:
          - in
          type: string
          x-spec-enum-id: acbcefc320fb8e6f
          description: |-
            Give them a place, even past the cap.

            * `in` - in
        ahead_of:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: Another sign-up on the waiting list.
        paid_ahead:
          type: boolean
    PatchedTeamDetails:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        venue:
          type: string
          maxLength: 200
        division:
          type: string
          description: A name. A new one is made lowest.
          maxLength: 80
        captain:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
    Payout:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        cents:
          type: integer
        wins:
          type: array
          items:
            $ref: '#/components/schemas/Win'
      required:
      - cents
      - name
      - player
      - wins
    Placement:
      type: object
      properties:
        team:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        division:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: One of this season's. Null leaves it out.
      required:
      - division
      - team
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
        guest:
          type: boolean
        by_initials:
          type: boolean
        visiting_from:
          type: string
          maxLength: 80
        opening_points:
          type: integer
          maximum: 1000000
          minimum: 0
      required:
      - id
      - name
    Pool:
      type: object
      properties:
        name:
          type: string
        cents:
          type: integer
        left_over:
          type: integer
          description: Below 0 if more than the pool is paid.
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
      required:
      - cents
      - left_over
      - name
      - prizes
    Prize:
      type: object
      properties:
        rank:
          type: integer
        entry:
          type: integer
          description: 0 until someone holds the place.
        name:
          type: string
        cents:
          type: integer
      required:
      - cents
      - entry
      - name
      - rank
    Question:
      type: object
      properties:
        key:
          type: string
        doubt:
          type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/AnswerOnOffer'
        answer:
          type: string
          description: As given or assumed. If empty, one is needed.
      required:
      - answer
      - doubt
      - key
      - options
    Reason:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 200
    Record:
      type: object
      properties:
        name:
          type: string
        games:
          type: integer
          description: On the cards that say how many were played.
        win_rate:
          type: number
          format: double
          nullable: true
          description: In percent.
        average_spread:
          type: number
          format: double
          nullable: true
          description: For a game.
        skunks_given:
          type: integer
          nullable: true
        skunks_taken:
          type: integer
          nullable: true
        lifetime_points:
          type: integer
          nullable: true
          description: For a member.
        counts_checked:
          type: integer
        counts_right:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/NightCard'
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
        honours:
          type: array
          items:
            $ref: '#/components/schemas/Honour'
      required:
      - average_spread
      - cards
      - counts_checked
      - counts_right
      - games
      - head_to_head
      - honours
      - lifetime_points
      - name
      - skunks_given
      - skunks_taken
      - win_rate
    RecordedHonour:
      type: object
      properties:
        feat:
          enum:
          - '29'
          - '28'
          - grand_slam
          type: string
          description: |-
            * `29` - 29
            * `28` - 28
            * `grand_slam` - grand_slam
          x-spec-enum-id: c138694cf01e644c
        date:
          type: string
          format: date
        id:
          type: integer
      required:
      - date
      - feat
      - id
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
          nullable: true
        winning_side:
          type: integer
        skunk:
          type: integer
      required:
      - scores
      - side
      - skunk
      - winning_side
    ReportRow:
      type: object
      properties:
        place:
          type: integer
        entry:
          type: integer
        name:
          type: string
        member_number:
          type: string
        qualifying_place:
          type: integer
        rating_points:
          type: integer
          nullable: true
        cents:
          type: integer
          description: From all pools and awards.
        season_points:
          type: integer
          nullable: true
          description: Null for a guest.
      required:
      - cents
      - entry
      - member_number
      - name
      - place
      - qualifying_place
      - rating_points
      - season_points
    Review:
      type: object
      properties:
        discards:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDiscard'
        miscounts:
          type: array
          items:
            $ref: '#/components/schemas/Counted'
      required:
      - discards
      - miscounts
    ReviewedDiscard:
      type: object
      properties:
        own_crib:
          type: boolean
        chosen:
          $ref: '#/components/schemas/Option'
        best:
          $ref: '#/components/schemas/Option'
        lost:
          type: number
          format: double
      required:
      - best
      - chosen
      - lost
      - own_crib
    Rivalry:
      type: object
      properties:
        opponent:
          type: integer
        name:
          type: string
        won:
          type: integer
        lost:
          type: integer
        spread:
          type: integer
      required:
      - lost
      - name
      - opponent
      - spread
      - won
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
        void_later:
          type: boolean
          default: false
          description: Agree to void the later games that this undoes.
        scores:
          type: array
          items:
            type: integer
          description: In the order of the sides.
          maxItems: 3
        winning_side:
          type: integer
          description: In place of `scores`, where spread does not rank.
        skunk:
          type: integer
          default: 0
          description: 'With `winning_side`: 0, 1 or 2 lines.'
    Season:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
          pattern: ^[-a-zA-Z0-9_]+$
        club:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 80
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
        method:
          enum:
          - threshold
          - total
          - place
          - rating
          type: string
          description: |-
            * `threshold` - A good card earns its game points, as in ACC Grass Roots
            * `total` - Every game point counts
            * `place` - Points for each place
            * `rating` - Rating points, as at a sanctioned open
          x-spec-enum-id: 5841729dda415bef
        threshold:
          type: integer
          maximum: 1000
          minimum: 0
        place_points:
          type: array
          items:
            type: integer
        best_of:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
        meets_on:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          description: |-
            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          minimum: 0
          maximum: 9223372036854775807
        meets_at:
          type: string
          format: time
          nullable: true
        series:
          type: string
          maxLength: 80
        nights_in_a_quarter:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          description: 'Null: three months.'
        games_on_a_card:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          description: Where totals do not say.
      required:
      - club
      - ends_on
      - name
      - slug
      - starts_on
    SeasonRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: integer
        name:
          type: string
        points:
          type: integer
        nights:
          type: integer
        wins:
          type: integer
        spread:
          type: integer
        win_rate:
          type: number
          format: double
          nullable: true
          description: In percent.
        skunks:
          type: integer
          nullable: true
        elsewhere:
          type: integer
          description: Part of `points`.
      required:
      - elsewhere
      - name
      - nights
      - player
      - points
      - rank
      - skunks
      - spread
      - win_rate
      - wins
    SeasonTable:
      type: object
      properties:
        events:
          type: array
          items:
            type: string
          readOnly: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
      required:
      - events
      - results
    SeatView:
      type: object
      properties:
        seat:
          type: integer
        next_seq:
          type: integer
        due:
          type: array
          items:
            enum:
            - deal
            - discard
            - play
            - count
            - muggins
            - accept
            type: string
            description: |-
              * `deal` - deal
              * `discard` - discard
              * `play` - play
              * `count` - count
              * `muggins` - muggins
              * `accept` - accept
            x-spec-enum-id: f1854102da9a5af8
          description: What you can do now.
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that can do something.
        phase:
          enum:
          - deal
          - discard
          - cut
          - play
          - show
          - crib
          - over
          type: string
          description: |-
            * `deal` - deal
            * `discard` - discard
            * `cut` - cut
            * `play` - play
            * `show` - show
            * `crib` - crib
            * `over` - over
          x-spec-enum-id: 83351adf74520d44
        scores:
          type: array
          items:
            type: integer
          description: By side.
        dealer:
          type: integer
          description: A seat.
        starter:
          type: string
          nullable: true
        hand:
          type: array
          items:
            type: string
        playable:
          type: array
          items:
            type: string
        pile:
          type: array
          items:
            type: string
          description: This count's cards, in order.
        held:
          type: array
          items:
            type: integer
          description: How many cards each seat holds.
        to_count:
          type: array
          items:
            type: string
          nullable: true
          description: 'When a `count` is due: its cards, with the starter last.'
      required:
      - dealer
      - due
      - hand
      - held
      - next_seq
      - phase
      - pile
      - playable
      - scores
      - seat
      - starter
      - to_count
      - waiting_for
    Seen:
      type: object
      properties:
        seen:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 500
      required:
      - seen
    SentCard:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/CardTable'
          maxItems: 20
        legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          description: Enough where tables earn nothing.
          maxItems: 2
          minItems: 2
        hands:
          type: array
          items:
            $ref: '#/components/schemas/BigHand'
          maxItems: 4
        decider:
          enum:
          - home
          - away
          - null
          type: string
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
          description: |-
            Who won it, in a level cup tie.

            * `home` - home
            * `away` - away
        reason:
          type: string
          default: ''
          maxLength: 200
    Sharers:
      type: object
      properties:
        sides:
          type: array
          items:
            type: integer
          description: Who has agreed.
      required:
      - sides
    Sharing:
      type: object
      properties:
        agreed:
          type: boolean
      required:
      - agreed
    Sheet:
      type: object
      properties:
        sheet:
          type: string
          description: As CSV.
          maxLength: 10485760
        answers:
          type: object
          additionalProperties:
            type: string
          description: By the `key` of each of a preview's `questions`, an option's
            `value`.
      required:
      - sheet
    SheetPreview:
      type: object
      properties:
        warnings:
          type: array
          items:
            type: string
        consequences:
          type: array
          items:
            type: string
          description: Who and what was added, changed and skipped.
        faults:
          type: array
          items:
            type: string
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
        plan:
          type: string
      required:
      - consequences
      - faults
      - plan
      - questions
      - warnings
    Side:
      type: object
      properties:
        entry:
          type: integer
          nullable: true
        entries:
          type: array
          items:
            type: integer
          description: Two where partners change. `entry` is the first.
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
      - entries
      - entry
      - name
      - seat
    SignUp:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        partner:
          type: string
          nullable: true
          default: ''
          description: In a partnership event. Without one, they want a partner.
          maxLength: 80
        email:
          nullable: true
          oneOf:
          - type: string
            format: email
            default: ''
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          nullable: true
          default: ''
          maxLength: 40
        id:
          type: integer
        status:
          enum:
          - in
          - waiting
          - cancelled
          type: string
          description: |-
            * `in` - in
            * `waiting` - waiting
            * `cancelled` - cancelled
          x-spec-enum-id: f478eaadfdb5f68e
        key:
          type: string
          description: 'For `Authorization: Signup <key>`.'
        position:
          type: integer
          nullable: true
          description: On the waiting list, from 1.
        event:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
      required:
      - event
      - id
      - key
      - name
      - position
      - status
    SignUpTerms:
      type: object
      description: Validate it in the club's time zone.
      properties:
        cap:
          type: integer
          maximum: 5000
          minimum: 1
          nullable: true
          description: 'In entries: players or, in a partnership event, pairs.'
        closes_at:
          type: string
          format: date-time
          nullable: true
          description: Without an offset, by the club's clock.
        open:
          type: boolean
          description: 'False: only the director adds to the list.'
        accepting:
          type: boolean
          readOnly: true
          description: Whether anyone can sign up now.
        places_left:
          type: integer
          readOnly: true
          nullable: true
        waiting:
          type: integer
          readOnly: true
      required:
      - accepting
      - places_left
      - waiting
    Signing:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 200
        player:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        name:
          type: string
          default: ''
          description: If no `player`.
          maxLength: 80
    SquadMember:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    Stage:
      type: object
      properties:
        number:
          type: integer
        format:
          enum:
          - rotation
          - round_robin
          - swiss
          - knockout
          - double_knockout
          - changing_partners
          - open_play
          - recorded
          type: string
          description: |-
            * `rotation` - rotation
            * `round_robin` - round_robin
            * `swiss` - swiss
            * `knockout` - knockout
            * `double_knockout` - double_knockout
            * `changing_partners` - changing_partners
            * `open_play` - open_play
            * `recorded` - recorded
          x-spec-enum-id: d030698560b6ef48
        games:
          type: integer
          nullable: true
        rounds:
          type: integer
          nullable: true
        sections:
          type: integer
        first_to:
          type: integer
          nullable: true
        games_per_match:
          type: integer
        final_length:
          type: integer
          nullable: true
        third_place:
          type: boolean
        plate:
          type: boolean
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
        cut_by_section:
          type: boolean
        minimum_games:
          type: integer
          nullable: true
        drawn:
          type: boolean
      required:
      - award_byes
      - cut
      - cut_by_section
      - drawn
      - final_length
      - first_to
      - format
      - games
      - games_per_match
      - minimum_games
      - number
      - plate
      - rounds
      - scheme
      - sections
      - third_place
      - tie_breaks
    StageChange:
      type: object
      properties:
        games:
          type: integer
          nullable: true
          description: For each.
        minimum_games:
          type: integer
          nullable: true
        rounds:
          type: integer
          nullable: true
          description: In a Swiss.
    Standings:
      type: object
      properties:
        results:
          type: array
          items:
            type: object
            description: |-
              A figure is null when the card was typed in as totals that do not give it.

              `rank` is null only in open play, for someone with too few games. `opponents_points` is null
              unless it ranks.
            properties:
              rank:
                type: integer
                nullable: true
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
              withdrawn:
                type: boolean
              pegged:
                type: integer
                nullable: true
              win_rate:
                type: number
                format: double
                nullable: true
              opponents_points:
                type: integer
                nullable: true
            required:
            - ahead_on
            - double_skunks
            - entry
            - name
            - opponents_points
            - pegged
            - played
            - plus
            - points
            - qualifies
            - rank
            - skunks
            - spread
            - win_rate
            - wins
            - withdrawn
          readOnly: true
      required:
      - results
    Step:
      type: object
      properties:
        seq:
          type: integer
        kind:
          enum:
          - peg
          - count
          - play
          - muggins
          - accept
          - undo
          - deal
          - heels
          - penalty
          - discard
          - go
          type: string
          description: |-
            * `peg` - peg
            * `count` - count
            * `play` - play
            * `muggins` - muggins
            * `accept` - accept
            * `undo` - undo
            * `deal` - deal
            * `heels` - heels
            * `penalty` - penalty
            * `discard` - discard
            * `go` - go
          x-spec-enum-id: c1085db21a4fb042
        side:
          type: integer
          nullable: true
        seat:
          type: integer
          nullable: true
          description: In a dealt game.
        points:
          type: integer
          nullable: true
          description: Pegged, announced or called.
        reason:
          type: string
        count:
          allOf:
          - $ref: '#/components/schemas/Counted'
          nullable: true
        awards:
          type: array
          items:
            $ref: '#/components/schemas/Award'
        undone:
          type: boolean
        scores:
          type: array
          items:
            type: integer
      required:
      - awards
      - count
      - kind
      - points
      - reason
      - scores
      - seat
      - seq
      - side
      - undone
    StoredCard:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/CardTable'
          maxItems: 20
        legs:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: 0
          nullable: true
          description: Enough where tables earn nothing.
          maxItems: 2
          minItems: 2
        hands:
          type: array
          items:
            $ref: '#/components/schemas/BigHand'
          maxItems: 4
        decider:
          enum:
          - home
          - away
          - null
          type: string
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
          description: |-
            Who won it, in a level cup tie.

            * `home` - home
            * `away` - away
        id:
          type: integer
        team:
          type: integer
          nullable: true
          description: Whose word. Null once settled.
        walkover:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - home
            * `away` - away
          x-spec-enum-id: e65876e2421dc14c
          nullable: true
      required:
      - id
      - team
      - walkover
    Substitute:
      type: object
      properties:
        leaving:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        joining:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      required:
      - joining
      - leaving
    Swap:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 2
          minItems: 2
        round:
          type: integer
          maximum: 1000000
          minimum: 1
          default: 1
      required:
      - entries
    SwapEnds:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 200
        with_return:
          type: boolean
          default: false
          description: Swap the return match too.
    TableRule:
      type: object
      properties:
        kind:
          enum:
          - singles
          - pairs
          type: string
          description: |-
            * `singles` - singles
            * `pairs` - pairs
          x-spec-enum-id: 098da2af9e2ec8cc
        legs:
          type: integer
          maximum: 25
          minimum: 1
        best_of:
          type: boolean
          default: false
          description: Otherwise all are played.
      required:
      - kind
      - legs
    Takings:
      type: object
      properties:
        in_hand:
          type: integer
          description: Paid at the door, less refunds.
        owed:
          type: integer
        to_give_back:
          type: integer
        on_the_sheet:
          type: integer
          description: '`in_hand` + `owed` − `to_give_back`.'
      required:
      - in_hand
      - on_the_sheet
      - owed
      - to_give_back
    Team:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        venue:
          type: string
        division:
          type: string
        captain:
          type: integer
          nullable: true
        withdrawn:
          type: boolean
        squad:
          type: array
          items:
            $ref: '#/components/schemas/SquadMember'
          readOnly: true
      required:
      - captain
      - division
      - id
      - name
      - squad
      - venue
      - withdrawn
    TeamDetails:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        venue:
          type: string
          maxLength: 200
        division:
          type: string
          description: A name. A new one is made lowest.
          maxLength: 80
        captain:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
      required:
      - name
    TeamWithdrawal:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 200
        first_half_stands:
          type: boolean
          nullable: true
          description: 'Default: if it has played half its matches.'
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
    Timetable:
      type: object
      properties:
        breaks:
          type: array
          items:
            $ref: '#/components/schemas/Break'
        items:
          type: array
          items:
            $ref: '#/components/schemas/TimetableItem'
          description: What is still to come.
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: At the pace so far.
      required:
      - breaks
      - ends_at
      - items
    TimetableItem:
      type: object
      properties:
        name:
          type: string
        starts_at:
          type: string
          format: date-time
        is_a_break:
          type: boolean
      required:
      - is_a_break
      - name
      - starts_at
    Totals:
      type: object
      description: '`points`, `wins` and `spread` are needed, unless `pegged` is sent
        alone and alone ranks.'
      properties:
        points:
          type: integer
        wins:
          type: integer
        spread:
          type: integer
        pegged:
          type: integer
          nullable: true
        skunks:
          type: integer
          nullable: true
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
    Turn:
      type: object
      properties:
        seq:
          type: integer
          minimum: 0
          description: The game's `next_seq`.
        kind:
          enum:
          - deal
          - discard
          - play
          - count
          - muggins
          - accept
          type: string
          description: |-
            * `deal` - deal
            * `discard` - discard
            * `play` - play
            * `count` - count
            * `muggins` - muggins
            * `accept` - accept
          x-spec-enum-id: f1854102da9a5af8
        cards:
          type: string
          description: For `discard` and `play`.
          maxLength: 300
        points:
          type: integer
          description: 'With muggins on: for `play`, `count` and `muggins`.'
      required:
      - kind
      - seq
    Walkover:
      type: object
      properties:
        reason:
          type: string
          default: ''
          maxLength: 200
        to:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: The team that wins.
      required:
      - to
    Warning:
      type: object
      properties:
        warning:
          type: string
          nullable: true
          description: 'Once every card is in: that the spreads do not cancel out.'
      required:
      - warning
    Win:
      type: object
      properties:
        what:
          type: string
        cents:
          type: integer
        words:
          type: string
          description: A prize that is not money.
      required:
      - cents
      - what
      - words
    Withdrawal:
      type: object
      properties:
        room_round:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
          description: 'The round that the room is playing: nobody else''s pairing
            up to it changes. 0 lets an unplayed draw be made again. Default: a guess.'
        plays_this_round:
          type: boolean
          default: false
          description: Their own match in that round stands too.
  securitySchemes:
    key:
      type: apiKey
      in: header
      name: Authorization
      description: '`Token <token>` for a director, `Player <key>` for a player, `Captain
        <key>` for a league''s team, or `Signup <key>` for one sign-up. Events and
        leagues can be read without any.'
