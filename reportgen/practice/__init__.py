"""One page of an exam's exercises for students to practise on, with data that are nobody's."""
