/* The functions of `math` that Lua takes from the C library, which differs between platforms. These
 * use only arithmetic that IEEE 754 defines to the bit. */
#include "script/machine.h"

static const double DEGREES_PER_RADIAN = 57.295779513082320877;
static const double LN_2 = 0.69314718055994530942;
static const double ROOT_HALF = 0.70710678118654752440;
static const double WIDEST_EXPONENT = 1100; /* of 2, beyond which a double is 0 or infinite */
enum { SERIES_TERMS = 18 };

/* x = 2^e m, with m near 1; and ln m = 2 (s + s^3 / 3 + ...), where s = (m - 1) / (m + 1). */
static double logarithm_2(double x) {
    if (!(x > 0) || isinf(x)) {
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    }
    int exponent = 0;
    double mantissa = frexp(x, &exponent);
    if (mantissa < ROOT_HALF) {
        mantissa *= 2;
        exponent--;
    }
    double s = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int term = SERIES_TERMS; term >= 0; term--) {
        sum = sum * s * s + 1.0 / (2 * term + 1);
    }
    return exponent + 2 * s * sum / LN_2;
}

/* 2^x = 2^n e^r, with n the nearest whole number; e^r is Taylor's series. */
static double power_of_2(double x) {
    if (isnan(x)) {
        return x;
    }
    x = tc_clamp(x, -WIDEST_EXPONENT, WIDEST_EXPONENT);
    double whole = floor(x + 0.5);
    double rest = (x - whole) * LN_2;
    double sum = 1;
    for (int term = SERIES_TERMS; term >= 1; term--) {
        sum = 1 + sum * rest / term;
    }
    return ldexp(sum, (int)whole);
}

static double whole_power(double base, int exponent) {
    double result = 1;
    for (int left = exponent < 0 ? -exponent : exponent; left > 0; left /= 2) {
        result *= left % 2 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

double exact_power(double base, double exponent) {
    bool is_whole = exponent == floor(exponent);
    if (is_whole && fabs(exponent) <= WIDEST_EXPONENT) {
        return whole_power(base, (int)exponent);
    }
    if (exponent == 0.5) {
        return sqrt(base);
    }
    double sign = base < 0 && fabs(fmod(exponent, 2)) == 1 ? -1 : 1;
    return sign * power_of_2(exponent * logarithm_2(is_whole ? fabs(base) : base));
}

static int give(lua_State *lua, double value) {
    lua_pushnumber(lua, value);
    return 1;
}

static double degrees_given(lua_State *lua) {
    return fmod(argument_number(lua, 1, -1e15, 1e15) * DEGREES_PER_RADIAN, 360);
}

static int math_sin(lua_State *lua) {
    return give(lua, sine(degrees_given(lua)));
}

static int math_cos(lua_State *lua) {
    return give(lua, cosine(degrees_given(lua)));
}

static int math_atan(lua_State *lua) {
    double y = tc_clamp(argument_number(lua, 1, -INFINITY, INFINITY), -1e150, 1e150);
    double x = tc_clamp(argument_number_or(lua, 2, -INFINITY, INFINITY, 1), -1e150, 1e150);
    return give(lua, bearing(x, y) / DEGREES_PER_RADIAN);
}

static int math_exp(lua_State *lua) {
    return give(lua, power_of_2(luaL_checknumber(lua, 1) / LN_2));
}

/* A whole power of the base gives a whole number. */
static int math_log(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) {
        return give(lua, logarithm_2(x) * LN_2);
    }
    double base = luaL_checknumber(lua, 2);
    double result = logarithm_2(x) / logarithm_2(base);
    double nearest = floor(result + 0.5);
    return give(lua, exact_power(base, nearest) == x ? nearest : result);
}

/* Lua's own would also compare any number of long strings, or of tables, within one step. */
static int give_extreme(lua_State *lua, bool is_greatest) {
    int best = 1;
    luaL_checktype(lua, best, LUA_TNUMBER);
    for (int i = 2; i <= lua_gettop(lua); i++) {
        luaL_checktype(lua, i, LUA_TNUMBER);
        if (lua_compare(lua, is_greatest ? best : i, is_greatest ? i : best, LUA_OPLT)) {
            best = i;
        }
    }
    lua_pushvalue(lua, best);
    return 1;
}

static int math_max(lua_State *lua) {
    return give_extreme(lua, true);
}

static int math_min(lua_State *lua) {
    return give_extreme(lua, false);
}

static int math_random(lua_State *lua) {
    static const double WIDEST = 1e15;
    double unit = random_unit(&game_of(lua)->random);
    int count = lua_gettop(lua);
    if (count == 0) {
        return give(lua, unit);
    }
    double low = count > 1 ? ceil(argument_number(lua, 1, -WIDEST, WIDEST)) : 1;
    double high = floor(argument_number(lua, count > 1 ? 2 : 1, low, WIDEST));
    lua_pushinteger(lua, (lua_Integer)(low + floor(unit * (high - low + 1))));
    return 1;
}

static int math_randomseed(lua_State *lua) {
    game_of(lua)->random = hash_real(HASH_START, argument_number(lua, 1, -INFINITY, INFINITY));
    return 0;
}

void numbers_open(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"sin", math_sin}, {"cos", math_cos},       {"atan", math_atan},
        {"exp", math_exp}, {"log", math_log},       {"max", math_max},
        {"min", math_min}, {"random", math_random}, {"randomseed", math_randomseed},
        {NULL, NULL}};
    shelf_push(lua, SHELF_GLOBALS);
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    lua_setfield(lua, -2, "math");
    lua_pop(lua, 1);
}
