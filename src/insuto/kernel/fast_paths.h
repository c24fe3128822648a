/* Quick versions of the calls that compiled rules make most often.

   hatch_build.py includes this in mypyc's output, after mypyc's own runtime. Each function handles
   the usual case and leaves every other, errors included, to the call that it replaces, so the
   rules behave the same without this file. Check it whenever the pinned mypy changes. */

#ifndef Py_GIL_DISABLED

/* Reading a list. A negative index, taken as unsigned, is out of range and goes the usual way. */

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE bool is_index_of(PyObject *list, CPyTagged index) {
    return CPyTagged_CheckShort(index) && index >> 1 < (size_t)PyList_GET_SIZE(list);
}

ALWAYS_INLINE PyObject *quick_get_item(PyObject *list, CPyTagged index) {
    if (unlikely(!is_index_of(list, index))) return CPyList_GetItem(list, index);
    return Py_NewRef(PyList_GET_ITEM(list, index >> 1));
}

ALWAYS_INLINE PyObject *quick_borrow_item(PyObject *list, CPyTagged index) {
    if (unlikely(!is_index_of(list, index))) return CPyList_GetItemBorrow(list, index);
    return PyList_GET_ITEM(list, index >> 1);
}

ALWAYS_INLINE PyObject *quick_borrow_item_i64(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_GetItemInt64Borrow(list, index);
    return PyList_GET_ITEM(list, index);
}

ALWAYS_INLINE PyObject *quick_get_item_i64(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_GetItemInt64(list, index);
    return Py_NewRef(PyList_GET_ITEM(list, index));
}

/* Python keeps the ints up to 256 ready made. Moves run into the thousands, so we keep more. */

#define KEPT_INTS 4096
static PyObject *kept_ints[KEPT_INTS];

static __attribute__((noinline)) PyObject *quick_box_i64(int64_t number) {
    if (unlikely((uint64_t)number >= KEPT_INTS)) return PyLong_FromLongLong(number);
    if (unlikely(kept_ints[number] == NULL)) kept_ints[number] = PyLong_FromLongLong(number);
    return Py_XNewRef(kept_ints[number]);
}

static __attribute__((noinline)) PyObject *quick_box(CPyTagged number) {
    if (unlikely(CPyTagged_CheckLong(number) || number >> 1 >= KEPT_INTS))
        return CPyTagged_StealAsObject(number);
    PyObject **kept = &kept_ints[number >> 1];
    if (unlikely(*kept == NULL)) *kept = CPyTagged_StealAsObject(number);
    return Py_NewRef(*kept);
}

/* Python grows a list to 4, 8, 16 and 24 places. Most lists of moves fit in one of 16. */

#define FIRST_CAPACITY 16

static __attribute__((noinline)) int quick_append(PyObject *object, PyObject *item) {
    PyListObject *list = (PyListObject *)object;
    Py_ssize_t size = PyList_GET_SIZE(object);
    if (list->ob_item == NULL && list->allocated == 0) {
        list->ob_item = PyMem_Malloc(FIRST_CAPACITY * sizeof(PyObject *));
        if (likely(list->ob_item != NULL)) list->allocated = FIRST_CAPACITY;
    }
    if (size >= list->allocated) return PyList_Append(object, item);
    list->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

/* `in`, for an int among the ints of a list or a tuple. */

static __attribute__((noinline)) int quick_contains(PyObject *items, PyObject *wanted) {
    if (!PyLong_CheckExact(wanted) || !(PyTuple_CheckExact(items) || PyList_CheckExact(items)))
        return PySequence_Contains(items, wanted);
    CPyTagged number = CPyTagged_BorrowFromObject(wanted);
    if (CPyTagged_CheckLong(number)) return PySequence_Contains(items, wanted);
    PyObject **item = PySequence_Fast_ITEMS(items);
    for (Py_ssize_t left = Py_SIZE(items); left > 0; left--, item++) {
        if (!PyLong_CheckExact(*item)) return PySequence_Contains(items, wanted);
        if (CPyTagged_BorrowFromObject(*item) == number) return 1;
    }
    return 0;
}

/* The check of a class that has subclasses, which nearly always finds it among the first bases. */

static __attribute__((noinline)) int has_base(PyObject *object, PyTypeObject *wanted) {
    for (PyTypeObject *type = Py_TYPE(object); type != NULL; type = type->tp_base)
        if (type == wanted) return 1;
    return PyType_IsSubtype(Py_TYPE(object), wanted);
}

ALWAYS_INLINE int quick_type_check(PyObject *object, PyTypeObject *wanted) {
    return Py_IS_TYPE(object, wanted) || has_base(object, wanted);
}

/* mypyc multiplies a negative number by way of Python's big integers. */

ALWAYS_INLINE CPyTagged quick_multiply(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    if (unlikely(CPyTagged_CheckLong(left | right)
                 || __builtin_mul_overflow((Py_ssize_t)left, (Py_ssize_t)right >> 1, &product)))
        return CPyTagged_Multiply_(left, right);
    return product;
}

#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) quick_type_check((PyObject *)(object), type)
#define CPyList_GetItem quick_get_item
#define CPyList_GetItemShort quick_get_item
#define CPyList_GetItemBorrow quick_borrow_item
#define CPyList_GetItemShortBorrow quick_borrow_item
#define CPyList_GetItemInt64Borrow quick_borrow_item_i64
#define CPyList_GetItemInt64 quick_get_item_i64
#define CPyTagged_Multiply quick_multiply
#define CPyTagged_StealAsObject quick_box
#define PyList_Append quick_append
#define PyLong_FromLongLong quick_box_i64
#define PySequence_Contains quick_contains

#endif
