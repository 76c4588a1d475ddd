/* What console programs take from <windows.h>. Pauses and colours do nothing. */
#ifndef JUDGE_WINDOWS_H
#define JUDGE_WINDOWS_H
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;
typedef struct { long long QuadPart; } LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE ((DWORD)-11)
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

static inline void Sleep(DWORD milliseconds) {}
static inline DWORD GetTickCount(void) { return (DWORD)(clock() / (CLOCKS_PER_SEC / 1000)); }
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *now) { now->QuadPart = clock(); return 1; }
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { rate->QuadPart = CLOCKS_PER_SEC; return 1; }
static inline HANDLE GetStdHandle(DWORD which) { return 0; }
static inline BOOL SetConsoleCP(UINT page) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
#endif
