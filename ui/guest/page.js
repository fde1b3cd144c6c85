// A guest's page. It shows what the room says and sends what the guest does: it knows no rule of
// the game, and no word. The state is written by src/room/nb-guest-view.c.

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string} guess
 * @property {string} spoken
 * @property {boolean} given
 * @property {string} [balls]
 * @property {string} [strikes]
 * @property {string} [nothing]
 * @property {string} [wrong]
 * @property {string} [outs]
 *
 * @typedef {object} Ending
 * @property {boolean} home
 * @property {boolean} pending
 * @property {number} stars
 * @property {string} spoken
 * @property {string} [secret]
 * @property {string} [summary]
 * @property {string} [review]
 * @property {string} [place]
 *
 * @typedef {object} State A seated guest's has only the first five; BLANK fills in the rest.
 * @property {number} number
 * @property {string} name
 * @property {string} colour
 * @property {'seated' | 'hiding' | 'waiting' | 'throwing' | 'over'} stage
 * @property {string} call
 * @property {number} round
 * @property {string} title
 * @property {number} length
 * @property {number} lowest
 * @property {number} inning
 * @property {string} inning_title
 * @property {string} tiles
 * @property {number} run
 * @property {string} base
 * @property {Row[]} rows
 * @property {string[]} marks
 * @property {string} [clock]
 * @property {string} [remark]
 * @property {{title: string, rows: Row[], target?: string}} [rival]
 * @property {Ending} [ending]
 *
 * @typedef {object} Move What the guest did, until the room has answered and the page shows it.
 * @property {'/throw' | '/hide' | '/note'} path
 * @property {State} seen The state in which it was made.
 * @property {string} digits
 * @property {object} [body] As it was first sent.
 *
 * @typedef {{status: number, body: unknown}} Reply The status is 0 if none came.
 */

const POLL_MS = 1000;
const TIMEOUT_MS = 5000;
const NOTICE_MS = 3000;
const CONFETTI = 40;
const SPOKEN_KEPT = 30;
const OK = 200;
const NO_SEAT = 401;
const WRONG_PIN = 403;
const TIMED_OUT = 408;
const SERVER_ERROR = 500;

/** @type {State} */
const BLANK = {
    number: 0, name: '', colour: '', stage: 'seated', call: '', round: 0, title: '', length: 0,
    lowest: 1, inning: 0, inning_title: '', tiles: '', run: 0, base: '', rows: [], marks: [],
};

/** @type {Record<string, string>} */
let words = {};
let token = '';
let state = BLANK;
let typed = '';
let refusal = '';
let isMarking = false;
let isLost = false;
let isBusy = false;
let pollTimer = 0;
let noticeTimer = 0;
/** @type {Move[]} */
let moves = [];

// Elements

/** @param {string} id */
function get(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {'pin' | 'number'} id */
function getField(id) {
    return /** @type {HTMLInputElement} */ (get(id));
}

/** @param {string} selector */
function findAll(selector) {
    return Array.from(/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)));
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
    const element = document.createElement(tag);

    element.className = className;
    element.append(...children);
    return element;
}

/**
 * Text that is the same is left alone, or a screen reader would lose its place at each poll.
 * @param {string} id @param {string} [text]
 */
function write(id, text = '') {
    if (get(id).textContent !== text) {
        get(id).textContent = text;
    }
}

/** @param {Element} element @param {string} name @param {string} value */
function set(element, name, value) {
    if (element.getAttribute(name) !== value) {
        element.setAttribute(name, value);
    }
}

/** @param {(string | undefined)[]} lines For a screen reader. */
function say(...lines) {
    const voice = get('voice');

    voice.append(...lines.filter(Boolean).map(line => make('p', '', String(line))));
    Array.from(voice.children).slice(0, -SPOKEN_KEPT).forEach(line => line.remove());
}

/** @param {string} id @param {string[]} texts One for each box. */
function fillBoxes(id, texts) {
    const boxes = Array.from(get(id).children);

    if (boxes.map(box => box.textContent).join() !== texts.join() || boxes.length === 0) {
        get(id).replaceChildren(...texts.map(text => make('span', '', text)));
    }
    return findAll(`#${id} span`);
}

// The hints

/** @param {string} digit */
function makeDigit(digit) {
    const element = make('span', '', digit);

    element.dataset.digit = digit;
    return element;
}

/** @param {Row} row */
function makeRow(row) {
    const chips = /** @type {const} */ (['balls', 'strikes', 'nothing', 'wrong'])
        .filter(kind => row[kind])
        .map(kind => make('span', `chip ${kind}`, String(row[kind])));
    const line = make('div', 'line', make('span', 'title', row.title),
        make('span', 'guess', ...Array.from(row.guess, makeDigit)), ...chips,
        make('span', 'outs', row.outs || ''));
    const item = make('li', '', make('span', 'unseen', row.spoken), line);

    line.setAttribute('aria-hidden', 'true');
    item.classList.toggle('given', row.given);
    return item;
}

/**
 * Keeps the rows that are there already, and returns those to be spoken: new clues, and a new
 * last inning.
 * @param {string} id @param {Row[]} rows
 */
function showRows(id, rows) {
    const shown = findAll(`#${id} .unseen`).map(line => line.textContent);

    if (shown.some((spoken, i) => !rows[i] || rows[i].spoken !== spoken)) {
        get(id).replaceChildren();
    }
    const added = rows.slice(get(id).children.length);

    if (added.length > 0) {
        get(id).append(...added.map(makeRow));
        scrollToLatest(get(id));
    }
    return added.filter((row, i) => row.given || i === added.length - 1);
}

/**
 * A puzzle's clues are read from the top.
 * @param {Element} list
 */
function scrollToLatest(list) {
    if (list.querySelector('li:last-child:not(.given)')) {
        list.scrollTop = list.scrollHeight;
    }
}

/** Returns what is new, as it is spoken. */
function showSheets() {
    const rival = state.rival || {title: '', rows: [], target: ''};
    const added = showRows('rows', state.rows);
    const addedByRival = showRows('rival-rows', rival.rows);

    get('legend').hidden = state.rows.length > 0 || state.stage === 'over';
    get('rival').hidden = !state.rival;
    get('own').classList.toggle('up', Boolean(state.rival) && state.stage === 'throwing');
    get('rival').classList.toggle('up', state.stage === 'waiting');
    write('rival-title', rival.title);
    write('target', rival.target);
    return [
        ...added.map(row => row.spoken),
        ...addedByRival.map(row => `${rival.title}, ${row.spoken}`),
    ];
}

function showMarks() {
    for (const element of findAll('#rows [data-digit], #keypad [data-digit]')) {
        set(element, 'data-mark', state.marks[Number(element.dataset.digit)] || 'none');
    }
    for (const key of findAll('#keypad [data-digit]')) {
        const name = [key.dataset.digit, words[`mark_${key.dataset.mark}`]];

        set(key, 'aria-label', name.filter(Boolean).join(', '));
        key.hidden = Number(key.dataset.digit) < state.lowest;
    }
}

// The rest of the room

function showHeader() {
    set(get('room'), 'data-stage', state.stage);
    set(get('room'), 'data-colour', state.colour);
    set(get('room'), 'data-length', String(state.length));
    get('room').classList.toggle('duel', Boolean(state.rival));
    get('room').classList.toggle('home', Boolean(state.ending && state.ending.home));
    write('shirt-number', String(state.number));
    write('name', state.name);
    write('title', state.title);
}

function showBoard() {
    const secret = (state.ending && state.ending.secret) || '?'.repeat(state.length);

    write('inning', state.inning_title);
    write('clock', state.clock);
    fillBoxes('tiles', Array.from(secret))
        .forEach((tile, i) => tile.style.setProperty('--i', String(i)));
    set(get('tiles'), 'aria-label', state.tiles);
    set(get('diamond'), 'aria-label', state.base);
    get('diamond').style.setProperty('--run', String(state.run));
}

function showEnding() {
    const ending = state.ending;

    get('ending').hidden = !ending;
    get('next').hidden = !ending;
    if (!ending) {
        return;
    }
    findAll('#stars p').forEach((star, i, stars) => {
        star.classList.toggle('earned', i < ending.stars);
        star.classList.toggle('pending', ending.pending && ending.home && i === stars.length - 1);
    });
    set(get('stars'), 'aria-label', ending.spoken);
    write('place', ending.place);
    write('summary', ending.summary);
    write('review', ending.review);
}

function findSent() {
    return moves.find(move => move.path !== '/note' && isSameEntry(move.seen, state));
}

function showSlots() {
    const sent = findSent();
    const digits = Array.from(typed || (sent && sent.digits) || '');
    const count = Math.max(state.length, digits.length);

    if (state.stage === 'hiding') {
        digits.fill('●');
    }
    const slots = fillBoxes('slots', Array.from({length: count}, (_, i) => digits[i] || ''));

    slots.forEach((slot, i) => {
        slot.classList.toggle('caret', i === Math.min(digits.length, count - 1));
        slot.classList.toggle('extra', i >= state.length);
    });
    get('slots').classList.toggle('sent', Boolean(sent) && !typed);
    get('slots').classList.toggle('refusal', Boolean(refusal));
}

function showMessage() {
    const remark = (isMarking && words.marking) || (!state.ending && state.remark);
    // The scoreboard cries the home run already.
    const call = state.call !== words.cry && state.call;

    write('message', refusal || remark || call || '');
    get('message').classList.toggle('refusal', Boolean(refusal));
    get('message').classList.toggle('remark', Boolean(remark));
}

function isPlaying() {
    return state.stage !== 'seated' && state.stage !== 'over';
}

function showControls() {
    const isHiding = state.stage === 'hiding';

    get('controls').hidden = !isPlaying();
    get('notes').hidden = isHiding;
    get('chance').hidden = !isHiding;
    write('throw', (isHiding && words.hide) || words.throw);
    set(get('slots'), 'aria-label', (isHiding && words.secret) || words.guess);
    set(get('notes'), 'aria-pressed', String(isMarking));
    get('keypad').classList.toggle('marking', isMarking);
    get('keypad').classList.toggle('with-zero', state.lowest === 0);
    showSlots();
    showMessage();
}

/**
 * Whether what was typed in the one state still means the same in the other.
 * @param {State} a @param {State} b
 */
function isSameEntry(a, b) {
    return a.round === b.round && (a.stage === 'hiding') === (b.stage === 'hiding');
}

/** @param {State} view What is spoken of it, once for each change. */
function listNews(view) {
    const ending = view.ending;

    if (!ending || ending.pending) {
        return [view.name, view.title, view.call];
    }
    return [view.name, view.title, view.call, ending.spoken, ending.review, ending.place];
}

/** @param {State} before @param {string[]} hints */
function announce(before, hints) {
    const told = listNews(before);

    if (before.round === state.round) {
        say(...hints, ...listNews(state).filter((line, i) => line !== told[i]));
    } else {
        say(...listNews(state), ...hints);
    }
    if (hints.length > 0) {
        say(state.remark);
    }
    if (isSameEntry(before, state) && before.marks.length > 0) {
        say(...state.marks.map((mark, digit) => describeChange(digit, before.marks[digit], mark)));
    }
}

/** @param {number} digit @param {string} before @param {string} mark */
function describeChange(digit, before, mark) {
    if (mark === before) {
        return '';
    }
    return `${digit}, ${words[`mark_${mark}`] || words.no_mark}`;
}

/**
 * A new game takes the focus to its entry, and so does the loss of what had it.
 * @param {State} before
 */
function keepFocus(before) {
    const focused = document.activeElement || document.body;
    const isKept = focused !== document.body && focused.getClientRects().length > 0;

    if (isSameEntry(before, state) && before.name && (isKept || before.stage === state.stage)) {
        return;
    }
    get((isPlaying() && 'slots') || 'name').focus();
}

/** @param {State} next */
function showState(next) {
    const before = state;

    state = next;
    if (!isSameEntry(before, state) || !isPlaying()) {
        typed = '';
        isMarking = false;
    }
    if (before.round !== state.round || before.stage !== state.stage) {
        refusal = '';
    }
    get('door').hidden = true;
    get('room').hidden = false;
    showHeader();
    showBoard();
    showEnding();
    showControls();
    announce(before, showSheets());
    showMarks();
    keepFocus(before);
}

/** @param {boolean} lost */
function showConnection(lost) {
    if (lost === isLost) {
        return;
    }
    const notice = (lost && words.lost) || words.back;

    isLost = lost;
    write('connection', notice);
    say(notice);
    get('connection').classList.toggle('lost', lost);
    get('connection').hidden = !notice;
    clearTimeout(noticeTimer);
    if (!lost) {
        noticeTimer = setTimeout(() => { get('connection').hidden = true; }, NOTICE_MS);
    }
}

/** @param {string} message */
function showDoor(message, isPinWrong = false) {
    get('room').hidden = true;
    get('door').hidden = false;
    write('door-refusal', message);
    say(message);
    if (isPinWrong || !getField('pin').value) {
        getField('pin').focus();
    } else {
        getField('number').focus();
    }
}

// Talking to the room

/**
 * @param {string} path @param {object} [body]
 * @returns {Promise<Reply>}
 */
async function ask(path, body) {
    const stopper = new AbortController();
    const timer = setTimeout(() => stopper.abort(), TIMEOUT_MS);
    /** @type {RequestInit} */
    const request = {signal: stopper.signal, headers: {Authorization: `Bearer ${token}`}};

    if (body) {
        request.method = 'POST';
        request.body = JSON.stringify(body);
    }
    try {
        const response = await fetch(path, request);

        return {status: response.status, body: await response.json()};
    } catch {
        return {status: 0, body: {}};
    } finally {
        clearTimeout(timer);
    }
}

/** @param {Reply} reply */
function isAnswered(reply) {
    return reply.status !== 0 && reply.status !== TIMED_OUT && reply.status < SERVER_ERROR;
}

/** @param {Reply} reply */
function getMessage(reply) {
    return /** @type {{message: string}} */ (reply.body).message;
}

/** A browser may deny its storage. The seat then lasts as long as the page. */
function readToken() {
    try {
        return localStorage.getItem('token') || '';
    } catch {
        return '';
    }
}

/** @param {string} text */
function storeToken(text) {
    try {
        localStorage.setItem('token', text);
    } catch {
        // See readToken().
    }
}

/**
 * Another tab may have joined meanwhile, and its token is not ours to drop.
 * @param {Reply} reply
 */
function leaveSeat(reply) {
    if (readToken() === token) {
        storeToken('');
    }
    token = '';
    state = BLANK;
    moves = [];
    showDoor(getMessage(reply));
}

/**
 * A note goes on from the one before it, so its body waits until that was answered.
 * @param {Move} move
 */
function makeBody(move) {
    const round = move.seen.round;

    if (move.path === '/note') {
        const digit = Number(move.digits);

        return {round, digit, from: state.marks[digit] || 'none'};
    }
    if (move.path === '/hide') {
        return {round, secret: move.digits};
    }
    return {round, inning: move.seen.inning, guess: move.digits};
}

/**
 * A refusal gives the digits back, unless the game has gone on without them.
 * @param {Move} move @param {Reply} reply
 */
function settle(move, reply) {
    if (reply.status === OK || !isSameEntry(move.seen, state) || !isPlaying()) {
        return;
    }
    if (move.path !== '/note') {
        typed = typed || move.digits.trim();
    }
    refusal = getMessage(reply);
    say(refusal);
    showControls();
}

/**
 * Sends the oldest move, if there is one, and fetches the state. Until both have come back the move
 * stays, and is sent again just as it was: the room counts it once. Returns whether they did.
 */
async function exchange() {
    const move = moves[0];
    let answer = {status: OK, body: /** @type {unknown} */ ({})};

    if (move) {
        move.body = move.body || makeBody(move);
        answer = await ask(move.path, move.body);
    }
    const reply = isAnswered(answer) && await ask('/state');

    if (reply && reply.status === NO_SEAT) {
        leaveSeat(reply);
    } else if (reply && reply.status === OK) {
        moves = moves.filter(other => other !== move);
        showState({...BLANK, .../** @type {State} */ (reply.body)});
    }
    if (move && reply && reply.status === OK) {
        settle(move, answer);
    }
    return reply && (reply.status === OK || reply.status === NO_SEAT);
}

/** One request is under way at a time, so no reply can overtake a newer one. */
async function poll() {
    if (isBusy || !token) {
        return;
    }
    const began = performance.now();

    isBusy = true;
    clearTimeout(pollTimer);
    try {
        do {
            showConnection(!await exchange());
        } while (moves.length > 0 && !isLost);
    } finally {
        isBusy = false;
        pollTimer = setTimeout(poll, POLL_MS - (performance.now() - began));
    }
}

/** @param {Move['path']} path @param {string} digits */
function send(path, digits) {
    moves.push({path, digits, seen: state});
    refusal = '';
    showControls();
    poll();
}

/** What is no number goes as 0, for the room to refuse. */
function readNumber() {
    const text = getField('number').value.normalize('NFKC').trim();

    return Number(/^\d+$/.test(text) && text);
}

/** @param {Event} event */
async function join(event) {
    event.preventDefault();
    if (isBusy || token) {
        return;
    }
    isBusy = true;
    const reply = await ask('/join', {pin: getField('pin').value, number: readNumber()});

    isBusy = false;
    if (reply.status !== OK) {
        showDoor((isAnswered(reply) && getMessage(reply)) || words.unreached,
            reply.status === WRONG_PIN);
        return;
    }
    token = /** @type {{token: string}} */ (reply.body).token;
    storeToken(token);
    poll();
}

// What the guest does

/**
 * One digit too many is kept, so that the room refuses it and no other number is thrown.
 * @param {string} text
 */
function type(text) {
    typed = text.slice(0, state.length + 1);
    refusal = '';
    showControls();
    write('echo', Array.from(String(get('slots').textContent)).join(' '));
}

/** @param {string} digit @param {boolean} asNote */
function press(digit, asNote) {
    if (asNote && state.marks.length > 0) {
        send('/note', digit);
    } else if (!asNote) {
        type(typed + digit);
    }
}

/** @param {string} digits */
function handIn(digits) {
    if (!findSent()) {
        typed = '';
        send((state.stage === 'hiding' && '/hide') || '/throw', digits);
    }
}

/** An empty secret would be left to chance. A blank one is refused. */
function submit() {
    handIn(typed || ' ');
}

function toggleNotes() {
    isMarking = !isMarking && state.marks.length > 0;
    refusal = '';
    say((isMarking && words.notes_on) || words.notes_off);
    showControls();
}

/**
 * By the key's place where it gives no digit, as with Shift or an input method for Hangul.
 * @param {KeyboardEvent} event Returns whether it was a digit.
 */
function pressDigitKey(event) {
    const written = /^\d$/.exec(event.key);
    const placed = /^(?:Digit|Numpad)(\d)$/.exec(event.code);
    const digit = (written && written[0]) || (placed && placed[1]);

    if (digit && !event.repeat) {
        get('slots').focus();
        press(digit, isMarking || (event.shiftKey && !written));
    }
    return Boolean(digit);
}

/** @param {KeyboardEvent} event */
function findCommand(event) {
    const isOnButton = event.target instanceof HTMLButtonElement;
    /** @type {Record<string, (() => void) | false | undefined>} */
    const commands = {
        Enter: !isOnButton && submit,
        NumpadEnter: !isOnButton && submit,
        Backspace: () => type(typed.slice(0, -1)),
        Escape: () => type(''),
        n: toggleNotes,
        KeyN: !/^[a-z]$/.test(event.key) && toggleNotes,
    };

    return commands[event.key] || commands[event.code];
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
    if (!isPlaying() || event.ctrlKey || event.altKey || event.metaKey) {
        return;
    }
    const command = findCommand(event);

    if (command && (!event.repeat || event.key === 'Backspace')) {
        command();
    }
    if (command || pressDigitKey(event)) {
        event.preventDefault();
    }
}

// Setting up

/** @param {string} digit */
function makeKey(digit) {
    const key = make('button', '', make('span', 'face', digit));

    key.dataset.digit = digit;
    key.addEventListener('click', () => press(digit, isMarking));
    key.addEventListener('contextmenu', event => {
        event.preventDefault();
        press(digit, true);
    });
    return key;
}

/** @param {unknown} _ @param {number} i */
function makeConfetto(_, i) {
    const piece = make('i', '');

    piece.style.setProperty('--i', String(i));
    piece.style.setProperty('--luck', Math.random().toFixed(2));
    return piece;
}

/** The QR code has the PIN after a #. It must not stay in the address bar or the history. */
function takePin() {
    if (location.hash) {
        getField('pin').value = location.hash.slice(1);
        history.replaceState(null, '', location.pathname);
    }
}

/** The guest may have joined in another tab meanwhile. */
function wake() {
    if (!document.hidden && words.lang) {
        token = token || readToken();
        poll();
    }
}

function listen() {
    get('join').addEventListener('submit', join);
    get('throw').addEventListener('click', submit);
    get('chance').addEventListener('click', () => handIn(''));
    get('notes').addEventListener('click', toggleNotes);
    get('erase').addEventListener('click', () => type(typed.slice(0, -1)));
    // A key that is clicked takes no focus, so Enter still throws.
    for (const button of findAll('#controls button')) {
        button.addEventListener('mousedown', event => event.preventDefault());
    }
    for (const list of findAll('ol')) {
        new ResizeObserver(() => scrollToLatest(list)).observe(list);
    }
    document.addEventListener('keydown', handleKey);
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('hashchange', takePin);
}

function showWords() {
    document.documentElement.lang = words.lang;
    for (const element of findAll('[data-word]')) {
        element.textContent = words[String(element.dataset.word)];
    }
    for (const element of findAll('[data-label]')) {
        set(element, 'aria-label', words[String(element.dataset.label)]);
    }
}

async function start() {
    const reply = await ask('/words');

    if (reply.status !== OK) {
        setTimeout(start, POLL_MS);
        return;
    }
    words = /** @type {Record<string, string>} */ (reply.body);
    showWords();
    token = readToken();
    if (token) {
        poll();
    } else {
        showDoor('');
    }
}

get('notes').before(...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(String).map(makeKey));
get('erase').before(makeKey('0'));
get('confetti').append(...Array.from({length: CONFETTI}, makeConfetto));
takePin();
listen();
start();
