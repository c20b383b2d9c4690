#include "tune_search.h"

#include "minimise.h"
#include "vec.h"

/* Prices, against 1 for the squared acceleration of the starting rig. */
#define KNOB_PRICE 0.05 /* for changing a number at all */
#define TURN_PRICE 0.06 /* for each turn, squared */
#define SAVING_SHARE 0.5
#define HARSH 0.3 /* the gain at which RMS acceleration is up by a seventh */
#define HARSH_PRICE 5.0
#define DRIFT_PRICE 2.0
#define LOSS_PRICE 3.0
#define ROUNDING_PRICE 0.02 /* that may be paid for a number with fewer digits */

/* Shares of the trials, at which the search stops adding knobs and then replacing them. The rest
 * are kept for the finish. */
#define ADDING_SHARE 0.55
#define REPLACING_SHARE 0.85

enum { SHORTLIST = 3, TRIALS_PER_KNOB = 22 };

static bool is_turned(const tuner *search, const trial *tried, int32_t index) {
    return tried->values[index] != search->board.knobs[index].start;
}

/* A saving counts for less, or one axis would be made sluggish to pay for any change in the other.
 */
static double price_of_roughness(jib_vec2 gain) {
    jib_vec2 counted = vec_most(gain, vec_scale(gain, SAVING_SHARE));
    return counted.x + counted.y +
           HARSH_PRICE * clamp(most(gain.x, 0) + most(gain.y, 0) - HARSH, 0, 1);
}

static double price(const tuner *search, const trial *tried) {
    double sum = price_of_roughness(tried->score.roughness) + DRIFT_PRICE * tried->score.drift +
                 LOSS_PRICE * tried->score.loss +
                 search->strictness * (tried->score.excess + (tried->score.met ? 0 : 0.01));
    for (int32_t i = 0; i < search->board.count; i++) {
        double turn = jib_knob_turn(&search->board.knobs[i], tried->values[i]);
        sum += is_turned(search, tried, i) ? KNOB_PRICE + TURN_PRICE * turn * turn : 0;
    }
    return sum;
}

static void judge(tuner *search, trial *tried) {
    const jib_progress *progress = &search->board.request->progress;
    jib_rig rig = jib_panel_rig(&search->board, tried->values);
    tried->score = jib_score(&search->judge, &rig);
    double share = least((double)++search->trials / search->most_trials, 1);
    if (progress->show)
        progress->show(progress->context, mix(search->progress_from, search->progress_to, share));
}

static bool keep_better(const tuner *search, trial *best, const trial *tried) {
    bool better = price(search, tried) < price(search, best);
    if (better)
        *best = *tried;
    return better;
}

static bool is_switch(const knob *turned) {
    return turned->param->type == JIB_PARAM_CHOICE || turned->param->type == JIB_PARAM_BOOL;
}

typedef struct descent {
    tuner *search;
    trial *best;
    int32_t count, indices[MAX_KNOBS];
} descent;

static double price_of_turns(void *context, const double *turns) {
    descent *down = context;
    trial tried = *down->best;
    for (int32_t i = 0; i < down->count; i++)
        tried.values[down->indices[i]] =
            jib_knob_value(&down->search->board.knobs[down->indices[i]], turns[i]);
    judge(down->search, &tried);
    keep_better(down->search, down->best, &tried);
    return price(down->search, &tried);
}

/* Adjusts together the knobs that are turned already. */
static void descend(tuner *search, trial *best, int32_t effort) {
    descent down = {search, best, 0, {0}};
    minimisation local = {price_of_turns, &down, .tolerance = 0.004,
                          .step = 0.15 + 0.2 * jib_random(&search->random)};
    for (int32_t i = 0; i < search->board.count; i++) {
        const knob *turned = &search->board.knobs[i];
        if (is_turned(search, best, i) && !is_switch(turned) &&
            jib_minimise_over(&local, turned, jib_knob_turn(turned, best->values[i])))
            down.indices[down.count++] = i;
    }
    local.most_trials = (int32_t)least(effort * TRIALS_PER_KNOB * local.count,
                                       search->most_trials - search->trials);
    if (local.most_trials > 0)
        jib_minimise_rough(&local);
}

bool jib_tune_probe(tuner *search, const trial *from, int32_t index, trial *found) {
    const knob *turned = &search->board.knobs[index];
    const double ends[] = {turned->low, turned->high};
    const score *now = &from->score;
    bool acts = false;
    for (int side = 0; side < 2; side++) {
        double turn =
            ends[side] * (is_switch(turned) ? 1 : 0.8 + 0.2 * jib_random(&search->random));
        for (int step = 0; turn != 0 && step < (is_switch(turned) ? 1 : 3); step++, turn *= 0.45) {
            trial tried = *from;
            tried.values[index] = jib_knob_value(turned, turn);
            judge(search, &tried);
            if (tried.score.drift == now->drift && vec_equal(tried.score.roughness, now->roughness))
                break;
            if (!acts || price(search, &tried) < price(search, found))
                *found = tried;
            acts = true;
        }
    }
    return acts;
}

static bool has_trials_left(const tuner *search, double share) {
    return search->trials < search->most_trials * share;
}

/* Fills `likeliest`, best first, with the knobs that do most by themselves. Returns how many. */
static int shortlist(tuner *search, const trial *from, int32_t barred, trial *likeliest) {
    int count = 0;
    for (int32_t i = 0; i < search->board.count; i++) {
        if (i == barred || search->board.held[i] || is_turned(search, from, i) ||
            !jib_tune_probe(search, from, i, &likeliest[count]))
            continue;
        for (int at = count; at > 0; at--) {
            trial above = likeliest[at - 1];
            if (keep_better(search, &likeliest[at - 1], &likeliest[at]))
                likeliest[at] = above;
        }
        count += count < SHORTLIST;
    }
    return count;
}

/* A knob may pay only once the others have made room, so each of the likeliest gets a descent. */
static bool turn_another_knob(tuner *search, trial from, int32_t barred) {
    trial likeliest[SHORTLIST + 1];
    double before = price(search, &search->best);
    if (!has_trials_left(search, barred < 0 ? ADDING_SHARE : REPLACING_SHARE))
        return false;
    judge(search, &from);
    for (int i = 0, count = shortlist(search, &from, barred, likeliest); i < count; i++) {
        descend(search, &likeliest[i], 1);
        keep_better(search, &search->best, &likeliest[i]);
    }
    return price(search, &search->best) < before - ROUNDING_PRICE;
}

/* Once the limits are met no other knob seems to help, until the turned ones leave it some work. */
static trial eased_off(const tuner *search) {
    trial eased = search->best;
    for (int32_t i = 0; eased.score.met && i < search->board.count; i++) {
        const knob *turned = &search->board.knobs[i];
        if (is_turned(search, &eased, i) && !is_switch(turned))
            eased.values[i] = jib_knob_value(turned, 0.6 * jib_knob_turn(turned, eased.values[i]));
    }
    return eased;
}

/* A later knob may have made an earlier one needless, or another may now do its work better. */
static void put_knobs_back(tuner *search, bool for_others) {
    for (int32_t i = 0; i < search->board.count; i++) {
        if (!is_turned(search, &search->best, i))
            continue;
        trial without = search->best;
        without.values[i] = search->board.knobs[i].start;
        if (for_others) {
            turn_another_knob(search, without, i);
            continue;
        }
        judge(search, &without);
        descend(search, &without, 1);
        keep_better(search, &search->best, &without);
    }
}

/* The margin inside the limits may be spent on this, but a limit that is met stays met. */
static void round_knob(tuner *search, int32_t index) {
    const knob *turned = &search->board.knobs[index];
    trial *best = &search->best;
    for (int digits = 2; digits <= 4; digits++) {
        trial below = *best, above = *best;
        below.values[index] = jib_knob_round(turned, best->values[index], digits, -1);
        above.values[index] = jib_knob_round(turned, best->values[index], digits, 1);
        judge(search, &below);
        judge(search, &above);
        keep_better(search, &below, &above);
        if (below.score.met >= best->score.met &&
            price(search, &below) <
                price(search, best) + ROUNDING_PRICE * digits * search->strictness / 30) {
            *best = below;
            return;
        }
    }
}

static void grow(tuner *search, double strictness) {
    search->strictness = strictness;
    descend(search, &search->best, 2);
    while (turn_another_knob(search, eased_off(search), -1))
        continue;
}

/* Limits are cheap at first. Were they strict, the first knob to meet them would be taken, however
 * rough. */
void jib_tune_search(tuner *search, bool gently) {
    judge(search, &search->best);
    if (gently)
        grow(search, 5);
    grow(search, 30);
    if (!search->best.score.met)
        grow(search, 300);
    put_knobs_back(search, true);
    put_knobs_back(search, false);
    descend(search, &search->best, 2);
    for (int32_t i = 0; i < search->board.count; i++)
        if (is_turned(search, &search->best, i) && !is_switch(&search->board.knobs[i]))
            round_knob(search, i);
}
