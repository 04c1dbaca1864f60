package main

// Run is a running job, and its token.
type Run struct {
	Job   string `json:"job"`
	Token int    `json:"token"`
}

// Pool is the worker pool, rules P1 to P9.
type Pool struct {
	Workers, QueueLimit int
	Running             []Run
	Waiting             []string
	lastToken           int
}

func (p *Pool) Submit(job string) bool {
	switch {
	case p.findRunIndex(job) >= 0 || p.findWaitingIndex(job) >= 0:
		return false
	case len(p.Running) < p.Workers:
		p.startJob(job)
	case len(p.Waiting) < p.QueueLimit:
		p.Waiting = append(p.Waiting, job)
	default:
		return false
	}
	return true
}

func (p *Pool) Complete(job string, token int) bool {
	i := p.findRunIndex(job)
	return i >= 0 && p.Running[i].Token == token && p.Cancel(job)
}

func (p *Pool) Cancel(job string) bool {
	if i := p.findWaitingIndex(job); i >= 0 {
		p.Waiting = append(p.Waiting[:i], p.Waiting[i+1:]...)
		return true
	}
	i := p.findRunIndex(job)
	if i < 0 {
		return false
	}
	p.Running = append(p.Running[:i], p.Running[i+1:]...)
	if len(p.Waiting) > 0 {
		p.startJob(p.Waiting[0])
		p.Waiting = p.Waiting[1:]
	}
	return true
}

func (p *Pool) startJob(job string) {
	p.lastToken++
	p.Running = append(p.Running, Run{job, p.lastToken})
}

func (p *Pool) findRunIndex(job string) int {
	for i, run := range p.Running {
		if run.Job == job {
			return i
		}
	}
	return -1
}

func (p *Pool) findWaitingIndex(job string) int {
	for i, waiting := range p.Waiting {
		if waiting == job {
			return i
		}
	}
	return -1
}
